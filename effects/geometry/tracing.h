#pragma once

#include "effects/geometry/shape.h"

#include <cstdint>

namespace gloam {

/// Which pixels of an image are solid.
class PixelMask {
public:
    PixelMask(int width, int height) : width_(width), height_(height), solid_(size_t(width) * size_t(height)) {}

    int width() const { return width_; }
    int height() const { return height_; }
    bool covers(int x, int y) const { return x >= 0 && y >= 0 && x < width_ && y < height_; }
    /// False outside the image.
    bool at(int x, int y) const { return covers(x, y) && solid_[index(x, y)] != 0; }
    void set(int x, int y) { solid_[index(x, y)] = 1; }

private:
    size_t index(int x, int y) const { return size_t(y) * size_t(width_) + size_t(x); }

    int width_;
    int height_;
    std::vector<std::uint8_t> solid_;
};

/// The exact borders of the solid pixels, in the order of their topmost sides.
Shape borders(const PixelMask& mask);
/// One of those borders, with as few corners as stay within `tolerance` pixels of it.
Ring simplified(const Ring& ring, const PixelMask& mask, double tolerance);

/// The outline of the solid pixels, holes included, with as few corners as stay within `tolerance` pixels of it.
/// At tolerance 0 it follows the pixels' borders exactly.
Shape trace(const PixelMask& mask, double tolerance);

} // namespace gloam

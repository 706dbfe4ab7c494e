#pragma once

#include "effects/core/color.h"

#include <vector>

namespace gloam {

/// A few colours that stand for many, found by splitting the most varied box of colours again and again.
/// If there are few enough to begin with, as in pixel art, they are kept exactly.
class Palette {
public:
    Palette(std::vector<Color> samples, size_t size);

    const std::vector<Color>& colors() const { return colors_; }
    /// Of the nearest. Alpha does not count.
    std::uint8_t indexOf(Color color);

private:
    std::vector<Color> colors_;
    /// For each of the 2²⁴ colours that has been asked for, its index plus 1.
    std::vector<std::uint8_t> nearest_;
};

} // namespace gloam

#pragma once

#include "effects/levels/tiled/element.h"

namespace gloam::tiled {

/// Where the cells and the objects of a map lie.
class Grid {
public:
    enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal };

    /// Orthogonal, for what has no cells.
    Grid() = default;
    explicit Grid(const Element& map);
    /// One isometric cell, on which a tileset may draw its collision shapes.
    static Grid diamond(QSize cellSize);

    Orientation orientation() const { return orientation_; }
    Vec2 cellSize() const { return {double(width_), double(height_)}; }
    /// The top-left corner of the box around a cell.
    Vec2 cornerOf(int x, int y) const;
    /// From the corner.
    Ring cellOutline() const;
    Rect boundsOf(const QRect& cells) const;
    /// From the coordinates of objects to pixels.
    Affine objectTransform() const;

private:
    Orientation orientation_ = Orientation::Orthogonal;
    int width_ = 1;
    int height_ = 1;
    int rows_ = 1;
    int hexSide_ = 0;
    bool staggersColumns_ = false;
    bool staggersEven_ = false;
};

} // namespace gloam::tiled

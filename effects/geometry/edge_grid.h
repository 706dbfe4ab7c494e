#pragma once

#include "effects/geometry/shape.h"

#include <cstdint>
#include <span>

namespace gloam {

/// The outlines of shapes, filed in a uniform grid so that short moves are quickly tested against them.
class EdgeGrid {
public:
    struct Hit {
        double share = 0; ///< Of the move.
        Vec2 normal;
    };

    explicit EdgeGrid(std::span<const Shape> shapes);

    /// Where a move first goes into a shape. Nothing stops one that comes out.
    std::optional<Hit> firstEntry(Vec2 from, Vec2 to) const;

private:
    struct Edge {
        Vec2 from;
        Vec2 along;
    };

    template <class Visit>
    void forEachCell(Vec2 from, Vec2 to, const Visit& visit) const;

    Rect bounds_;
    double cellsPerPixel_ = 1;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<Edge> edges_;
    /// Cell i lists edges at filed_[starts_[i]] up to filed_[starts_[i + 1]].
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> filed_;
};

} // namespace gloam

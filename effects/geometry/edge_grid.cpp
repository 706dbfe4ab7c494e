#include "effects/geometry/edge_grid.h"

#include <numeric>
#include <tuple>

namespace gloam {

/// Row by row, the cells that the segment may touch.
template <class Visit>
void EdgeGrid::forEachCell(Vec2 from, Vec2 to, const Visit& visit) const {
    constexpr double slack = 1e-6;
    const auto index = [](double coordinate, int count) { return int(std::clamp<double>(coordinate, 0, count - 1)); };
    const Vec2 a = ((from.y < to.y ? from : to) - bounds_.min) * cellsPerPixel_;
    const Vec2 b = ((from.y < to.y ? to : from) - bounds_.min) * cellsPerPixel_;
    const int firstRow = index(a.y - slack, rows_);
    const int lastRow = index(b.y + slack, rows_);
    for (int row = firstRow; row <= lastRow; ++row) {
        const auto xAt = [&](double y) { return std::lerp(a.x, b.x, std::clamp((y - a.y) / (b.y - a.y), 0.0, 1.0)); };
        const bool isShort = lastRow - firstRow < 2;
        const double top = isShort ? a.x : xAt(row);
        const double bottom = isShort ? b.x : xAt(row + 1);
        const int last = index(std::max(top, bottom) + slack, columns_);
        for (int column = index(std::min(top, bottom) - slack, columns_); column <= last; ++column)
            visit(size_t(row) * columns_ + column);
    }
}

EdgeGrid::EdgeGrid(std::span<const Shape> shapes) {
    for (const Shape& shape : shapes)
        forEachSide(shape, [&](Vec2 from, Vec2 to) {
            edges_.push_back({from, to - from});
            bounds_.include(from);
        });
    if (edges_.empty())
        return;
    const double cellsAcross = std::clamp(4 * std::sqrt(double(edges_.size())), 32.0, 2048.0);
    cellsPerPixel_ = 1 / std::max(8.0, bounds_.longestSide() / cellsAcross);
    columns_ = int(bounds_.size().x * cellsPerPixel_) + 1;
    rows_ = int(bounds_.size().y * cellsPerPixel_) + 1;

    starts_.resize(size_t(columns_) * rows_ + 1);
    for (const Edge& edge : edges_)
        forEachCell(edge.from, edge.from + edge.along, [&](size_t cell) { ++starts_[cell]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    filed_.resize(starts_.back());
    for (std::uint32_t i = 0; i < edges_.size(); ++i)
        forEachCell(edges_[i].from, edges_[i].from + edges_[i].along,
                    [&](size_t cell) { filed_[--starts_[cell]] = i; });
}

std::optional<EdgeGrid::Hit> EdgeGrid::firstEntry(Vec2 from, Vec2 to) const {
    constexpr double overlap = 1e-9; // So that nothing slips between two edges at their corner.
    if (!bounds_.intersects(Rect::between(from, to)))
        return std::nullopt;
    const Vec2 move = to - from;
    std::optional<Hit> first;
    forEachCell(from, to, [&](size_t cell) {
        for (std::uint32_t i = starts_[cell]; i < starts_[cell + 1]; ++i) {
            // A shape's inside is to the right of its edges.
            const Edge& edge = edges_[filed_[i]];
            const double inward = cross(edge.along, move);
            const double gap = cross(from - edge.from, edge.along);
            if (inward <= 0 || gap < 0 || gap > inward * (first ? first->share : 1))
                continue;
            const double along = cross(from - edge.from, move) / inward;
            const Hit hit{gap / inward, -perpendicular(normalized(edge.along))};
            // A tie is settled by the edges themselves, and not by the order that they came in.
            if (along >= -overlap && along <= 1 + overlap &&
                (!first || std::tie(hit.share, hit.normal.y, hit.normal.x) <
                               std::tie(first->share, first->normal.y, first->normal.x)))
                first = hit;
        }
    });
    return first;
}

} // namespace gloam

#include "effects/levels/walls/wall_merger.h"

#include "effects/core/parallel.h"
#include "effects/geometry/clipping.h"
#include "effects/levels/level_walls.h"
#include "effects/levels/walls/outlines.h"

namespace gloam {
namespace {

/// Sides that are meant to meet may differ in their last bits, after a layer's offset or scale.
Vec2 snapped(Vec2 point) {
    constexpr double steps = 256;
    return {std::rint(point.x * steps) / steps, std::rint(point.y * steps) / steps};
}

int squareAt(double coordinate) {
    return int(std::floor(coordinate / wallPieceSide));
}

} // namespace

WallMerger::WallMerger(const Rect& area)
    : range_(QPoint(squareAt(area.min.x), squareAt(area.min.y)), QPoint(squareAt(area.max.x), squareAt(area.max.y))),
      squares_(size_t(range_.width()) * size_t(range_.height())) {}

const WallMerger::Pattern* WallMerger::patternOf(Shape shape) {
    if (shape.size() > 1)
        shape = united(shape); // A tile's collision shape often repeats its cell.
    if (shape.empty())
        return nullptr;
    const Rect bounds = boundsOf(shape);
    const bool isBox = shape.size() == 1 && std::ranges::is_permutation(shape.front(), bounds.corners());
    return &patterns_.emplace_back(Pattern{std::move(shape), bounds, isBox});
}

void WallMerger::add(const Pattern& pattern, Vec2 offset) {
    const Rect bounds{snapped(pattern.bounds.min + offset), snapped(pattern.bounds.max + offset)};
    const int left = std::max(squareAt(bounds.min.x), range_.left());
    const int top = std::max(squareAt(bounds.min.y), range_.top());
    for (int y = top; y <= range_.bottom() && y * wallPieceSide < bounds.max.y; ++y)
        for (int x = left; x <= range_.right() && x * wallPieceSide < bounds.max.x; ++x) {
            Square& square = squares_[size_t(y - range_.top()) * size_t(range_.width()) + size_t(x - range_.left())];
            Rect* last = square.boxes.empty() ? nullptr : &square.boxes.back();
            if (!pattern.isBox)
                square.others.emplace_back(&pattern, offset);
            else if (last && Vec2{last->max.x, last->min.y} == bounds.min && last->max.y == bounds.max.y)
                last->max.x = bounds.max.x;
            else
                square.boxes.push_back(bounds);
        }
}

Rect WallMerger::areaOf(size_t square) const {
    const int row = int(square) / range_.width();
    const Vec2 index{double(range_.left() + int(square) % range_.width()), double(range_.top() + row)};
    return {index * wallPieceSide, (index + Vec2{1, 1}) * wallPieceSide};
}

Shape WallMerger::unionIn(size_t square) const {
    const Rect area = areaOf(square);
    Shape rings = unitedBoxes(squares_[square].boxes, area);
    if (squares_[square].others.empty())
        return rings;
    for (const auto& [pattern, offset] : squares_[square].others)
        for (Ring ring : pattern->shape) {
            for (Vec2& corner : ring)
                corner = snapped(corner + offset);
            if (boundsOf(ring).intersects(area))
                rings.push_back(std::move(ring));
        }
    return intersection(rings, {ringOf(area)});
}

std::vector<Shape> WallMerger::merge(const Progress& progress) const {
    std::vector<std::vector<Shape>> bySquare(squares_.size());
    parallelFor(squares_.size(), [&](size_t square) {
        progress.throwIfCancelled();
        bySquare[square] = separated(unionIn(square));
    });
    std::vector<Shape> pieces;
    for (std::vector<Shape>& some : bySquare)
        std::ranges::move(some, std::back_inserter(pieces));
    return rejoined(std::move(pieces), wallPieceSide);
}

} // namespace gloam

#include "effects/lighting/light_placement.h"

#include "effects/geometry/clipping.h"

namespace gloam {
namespace {

/// A light closer to a caster than this counts as buried, because rounding could put it on either side.
constexpr double touching = 1.0 / 256;
constexpr double clearance = 1.0 / 32;
constexpr double circleTolerance = 1.0 / 512;
/// Distances this close are a tie. It covers the error of a circle's polygon.
constexpr double tie = 2 * circleTolerance;

bool isBuried(const Frame& frame, Vec2 position) {
    bool buried = false;
    frame.forEachIn(Part::Occluders, Rect::around(position, touching), [&](const FrameItem& item) {
        for (const Occluder& occluder : item.occluders)
            buried = buried || occluder.distanceTo(position) < touching;
    });
    return buried;
}

Shape freeSpaceAround(const Frame& frame, Vec2 position) {
    const Rect window = Rect::around(position, Light::deepestBurial + 1).intersected(frame.bounds);
    std::vector<Ring> obstacles;
    for (const FrameItem* item : frame.itemsIn(Part::Occluders, window.grown(1)))
        for (const Occluder& occluder : item->occluders)
            for (Ring& ring : occluder.outline(circleTolerance))
                if (boundsOf(ring).intersects(window.grown(1)))
                    obstacles.push_back(std::move(ring));
    return window.isEmpty() ? Shape{} : freeSpace(window, obstacles, clearance);
}

} // namespace

std::optional<Vec2> shiningPoint(const Frame& frame, Vec2 position) {
    if (!isBuried(frame, position))
        return position;

    const Shape free = freeSpaceAround(frame, position);
    const double depth = distanceToOutline(free, position);
    if (depth > Light::deepestBurial + clearance + tie)
        return std::nullopt;

    std::optional<Vec2> lowest;
    forEachSide(free, [&](Vec2 from, Vec2 to) {
        const Vec2 exit = nearestOnSegment(from, to, position);
        if (distance(exit, position) <= depth + tie &&
            (!lowest || std::pair(exit.y, exit.x) > std::pair(lowest->y, lowest->x)))
            lowest = exit;
    });
    return lowest;
}

} // namespace gloam

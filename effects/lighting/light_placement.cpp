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

bool isBuried(const Frame& frame, const Light& light) {
    const Vec2 position = light.position;
    bool buried = false;
    frame.forEachIn(Part::Occluders, Rect::around(position, touching), [&](const FrameItem& item) {
        for (const Occluder& occluder : item.occluders)
            buried = buried || (occluder.distanceTo(position) < touching && isSolidFor(item, occluder, light));
    });
    return buried;
}

Shape freeSpaceAround(const Frame& frame, const Light& light) {
    const Rect window = Rect::around(light.position, Light::deepestBurial + 1).intersected(frame.bounds);
    std::vector<Ring> obstacles;
    for (const FrameItem* item : frame.itemsIn(Part::Occluders, window.grown(1)))
        for (const Occluder& occluder : item->occluders)
            for (Ring& ring : isSolidFor(*item, occluder, light) ? occluder.outline(circleTolerance) : Shape())
                if (boundsOf(ring).intersects(window.grown(1)))
                    obstacles.push_back(std::move(ring));
    return window.isEmpty() ? Shape{} : freeSpace(window, obstacles, clearance);
}

} // namespace

bool shadows(const FrameItem& item, const Occluder& occluder, const Light& light) {
    return (light.isLive || !occluder.material.isLive) && std::ranges::none_of(light.ignored, [&](const Id& id) {
               return id == item.id || std::ranges::count(item.ancestors, id) > 0;
           });
}

bool isSolidFor(const FrameItem& item, const Occluder& occluder, const Light& light) {
    return !occluder.material.isGlass && !occluder.material.isLowFor(light) && shadows(item, occluder, light);
}

std::optional<Vec2> shiningPoint(const Frame& frame, const Light& light) {
    const Vec2 position = light.position;
    if (light.sun || light.glow || !isBuried(frame, light))
        return position;

    const Shape free = freeSpaceAround(frame, light);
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

#include "effects/lighting/light_scene.h"

#include "effects/geometry/clipping.h"
#include "effects/lighting/light_placement.h"
#include "effects/lighting/outline_builder.h"

#include <map>
#include <numeric>

namespace gloam {
namespace {

/// A point source is a very small disc, which needs no code of its own.
constexpr double smallestSource = 1.0 / 2048;
constexpr double smallestSunAngle = 1e-5;
constexpr double circleTolerance = 1.0 / 64;
/// The half-angle of a beam's source, seen from its opening.
constexpr double beamSourceShare = 0.015;

struct Nearby {
    double gap;
    const FrameItem* item;
    const Occluder* occluder;
};

void sortNearestFirst(std::vector<Nearby>& nearby) {
    std::ranges::sort(nearby, [](const Nearby& a, const Nearby& b) {
        return a.gap != b.gap ? a.gap < b.gap
                              : std::tie(a.item->order, a.occluder) < std::tie(b.item->order, b.occluder);
    });
}

/// Light runs on from one caster with a lit depth into another that it touches, as it would in their union.
void joinTouching(std::vector<Nearby>& nearby, LightScene& scene) {
    std::vector<size_t> deep;
    for (size_t i = 0; i < nearby.size(); ++i)
        if (nearby[i].occluder->material.litDepth > 0)
            deep.push_back(i);
    if (deep.size() < 2)
        return;

    std::vector<size_t> leader(nearby.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto rootOf = [&](size_t i) {
        while (leader[i] != i)
            i = leader[i] = leader[leader[i]];
        return i;
    };
    std::ranges::stable_sort(deep, {}, [&](size_t i) { return nearby[i].occluder->bounds.min.x; });
    for (size_t a = 0; a < deep.size(); ++a) {
        const Occluder& first = *nearby[deep[a]].occluder;
        for (size_t b = a + 1; b < deep.size() && nearby[deep[b]].occluder->bounds.min.x <= first.bounds.max.x; ++b)
            if (const Occluder& second = *nearby[deep[b]].occluder;
                first.material == second.material && first.bounds.intersects(second.bounds)) {
                const auto [nearer, further] = std::minmax({rootOf(deep[a]), rootOf(deep[b])});
                leader[further] = nearer;
            }
    }

    std::map<size_t, Shape> joined;
    for (const size_t i : deep)
        if (rootOf(i) != i)
            std::ranges::move(std::exchange(nearby[i].occluder, nullptr)->outline(circleTolerance),
                              std::back_inserter(joined[rootOf(i)]));
    for (auto& [root, rings] : joined) {
        std::ranges::move(nearby[root].occluder->outline(circleTolerance), std::back_inserter(rings));
        scene.reshaped.push_back(Occluder::of(united(rings)));
        scene.reshaped.back().material = nearby[root].occluder->material;
        nearby[root].occluder = &scene.reshaped.back();
    }
    std::erase_if(nearby, [](const Nearby& one) { return !one.occluder; });
}

/// The parts of a beam's opening that its middle cannot see give no light, so that none gets past a thin wall.
std::vector<Shape> shuttersOf(const std::vector<Nearby>& nearby, Vec2 opening, double reach, const LightScene& scene) {
    const Vec2 direction = scene.light.direction;
    std::vector<Shape> shutters;
    for (const double side : {-1, 1}) {
        const Vec2 across = perpendicular(direction) * side;
        double seen = reach;
        for (const Nearby& one : nearby)
            if (isSolidFor(*one.item, *one.occluder, scene.light))
                forEachSide(one.occluder->outline(circleTolerance), [&](Vec2 from, Vec2 to) {
                    const double a = dot(from - opening, direction);
                    const double b = dot(to - opening, direction);
                    if ((a > 0) != (b > 0))
                        if (const double at = dot(lerp(from, to, a / (a - b)) - opening, across); at > 0)
                            seen = std::min(seen, at);
                });
        // It reaches back over the pixels in which the opening's own edge is antialiased.
        const Vec2 back = opening - direction * (2 / scene.scale);
        const Vec2 front = opening + direction * circleTolerance;
        if (seen < reach)
            shutters.push_back(
                filled({back + across * seen, back + across * reach, front + across * reach, front + across * seen}));
    }
    return shutters;
}

/// What lies between a beam's apex and its opening is not in its way.
void cutAtOpening(std::vector<Nearby>& nearby, Vec2 opening, LightScene& scene) {
    const Vec2 direction = scene.light.direction;
    const double reach = scene.radius / scene.scale + 4;
    const Vec2 along = direction * reach;
    const Vec2 across = perpendicular(along);
    const Shape ahead{{opening - across, opening - across + along, opening + across + along, opening + across}};
    std::vector<Shape> shutters = shuttersOf(nearby, opening, reach, scene);
    for (Nearby& one : nearby) {
        if (std::ranges::all_of(one.occluder->bounds.corners(),
                                [&](Vec2 corner) { return dot(corner - opening, direction) > 0; }))
            continue;
        Occluder& cut = scene.reshaped.emplace_back(
            Occluder::of(intersection(one.occluder->outline(circleTolerance), ahead), one.occluder->litArea));
        cut.material = one.occluder->material;
        one.occluder = &cut;
    }
    std::erase_if(nearby, [](const Nearby& one) { return !one.occluder->circle && one.occluder->shape.empty(); });
    for (Shape& shutter : shutters)
        nearby.insert(nearby.begin(), {0, nullptr, &scene.reshaped.emplace_back(Occluder::of(std::move(shutter)))});
}

void build(LightScene& scene, std::vector<Nearby>& nearby, Vec2 center) {
    joinTouching(nearby, scene);
    scene.corners.reserve(5 * nearby.size());
    scene.edges.reserve(4 * nearby.size());
    scene.blockers.reserve(2 * nearby.size());
    OutlineBuilder builder(scene, center);
    for (const Nearby& one : nearby)
        builder.add(*one.occluder);
    builder.finish();
}

void addWedgeFences(LightScene& scene, double halfAngle) {
    if (halfAngle < std::numbers::pi / 2)
        for (const double side : {-1, 1})
            scene.fences.push_back(
                halfPlane(Affine::rotation(side * (90 - toDegrees(halfAngle))).mapVector(scene.light.direction), -1));
}

} // namespace

LightScene::LightScene(const Frame& frame, const LightGrid& grid, const Light& source, Vec2 place)
    : light(source), scale(grid.scale), color(source.color) {
    const double apex = light.beam ? light.beam->apexDistance() : 0;
    const Vec2 center = place - light.direction * apex;
    origin = grid.toPixels(center);
    radius = float((light.beam ? (apex + light.radius) / std::cos(light.beam->halfSpread) : light.radius) * scale);
    sourceRadius = float(std::max((light.beam ? apex * beamSourceShare : light.sourceRadius) * scale, smallestSource));
    if (light.cone)
        addWedgeFences(*this, light.cone->outer);
    if (light.beam) {
        addWedgeFences(*this, std::atan((light.beam->width / 2 + light.beam->softness) / apex));
        fences.push_back(halfPlane(light.direction, apex * scale - 1));
        fences.push_back(halfPlane(-light.direction, -(apex + light.radius) * scale));
    }

    std::vector<Nearby> nearby;
    const double reach = (radius + 2) / scale;
    frame.forEachIn(Part::Occluders, light.beam ? light.reach() : Rect::around(center, reach),
                    [&](const FrameItem& item) {
                        for (const Occluder& occluder : item.occluders)
                            if (const double gap = distance(occluder.bounds.nearestTo(center), center);
                                gap < reach && shadows(item, occluder, light))
                                nearby.push_back({gap, &item, &occluder});
                    });
    sortNearestFirst(nearby);
    if (light.beam)
        cutAtOpening(nearby, place, *this);
    build(*this, nearby, center);
}

LightScene::LightScene(const Frame& frame, const LightGrid& grid, const Light& source, TileIndex tile,
                       const Rect& casterBounds)
    : light(source),
      scale(grid.scale),
      origin(toVec2(tile * LightGrid::tileSide)),
      radius(1e18F),
      sunLimit(float(std::tan(std::max(source.sun->halfAngle, smallestSunAngle)))),
      color(source.color) {
    const Rect area = grid.sceneAreaOf(tile);
    const Vec2 sunward = -light.direction;
    const double halfDiagonal = length(area.size()) / 2;
    double furthest = 0;
    for (const Vec2 corner : casterBounds.corners())
        furthest = casterBounds.isEmpty() ? 0 : std::max(furthest, dot(corner - area.center(), sunward));

    // Toward the sun in steps, because one box around a long diagonal would hold most of the scene.
    std::vector<Nearby> nearby;
    const double step = std::max({2 * halfDiagonal, 256.0, furthest / 256});
    for (int i = 0; i * step <= furthest + halfDiagonal; ++i) {
        Rect swept = Affine::translation(sunward * (i * step)).mapBounds(area);
        swept.include(Affine::translation(sunward * step).mapBounds(swept));
        frame.forEachIn(
            Part::Occluders, swept.grown((i + 1) * step * sunLimit + 1 / scale), [&](const FrameItem& item) {
                for (const Occluder& occluder : item.occluders) {
                    const double gap = distance(occluder.bounds.nearestTo(area.center()), area.center());
                    const double longest = occluder.material.height * light.sun->shadowPerHeight * (1 + sunLimit);
                    if (!(gap > longest + halfDiagonal + 1) && shadows(item, occluder, light))
                        nearby.push_back({gap, &item, &occluder});
                }
            });
    }
    sortNearestFirst(nearby);
    const auto repeats = std::ranges::unique(nearby, {}, &Nearby::occluder);
    nearby.erase(repeats.begin(), repeats.end());
    build(*this, nearby, area.min);
}

} // namespace gloam

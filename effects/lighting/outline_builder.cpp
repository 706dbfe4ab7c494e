#include "effects/lighting/outline_builder.h"

namespace gloam {
namespace {

constexpr double circleTolerance = 1.0 / 64;
/// A low caster's rays are taken to end on the line through the light's centre, which at the steepest slope, 4/3, they
/// meet this many source radii from it.
constexpr double widestReach = 5.0 / 3;

/// The two unit vectors whose cosine with `direction` is the given one.
std::array<Vec2, 2> flanking(Vec2 direction, double cosine) {
    const Vec2 aside = perpendicular(direction) * std::sqrt(std::max(0.0, 1 - cosine * cosine));
    return {direction * cosine + aside, direction * cosine - aside};
}

HalfPlane through(Vec2 point, Vec2 normal, double margin = 0) {
    return halfPlane(normal, dot(normal, point) + margin);
}

Span spanOf(Vec2 from, Vec2 to, Vec2 normal) {
    const auto [start, end] = std::minmax({cross(normal, from), cross(normal, to)});
    return {through(from, normal), float(start), float(end)};
}

Ray rayFrom(Vec2 point, Vec2 direction, double spread) {
    return {through(point, -perpendicular(direction)), float(dot(direction, point)), float(spread)};
}

} // namespace

OutlineBuilder::OutlineBuilder(LightScene& scene, Vec2 center)
    : scene_(scene),
      center_(center),
      isSun_(scene.light.sun.has_value()),
      source_(isSun_ ? std::sin(std::atan(scene.sunLimit)) : scene.sourceRadius) {}

void OutlineBuilder::add(const Occluder& occluder) {
    const Material& material = occluder.material;
    const Light& light = scene_.light;
    Blocker blocker{.occluder = &occluder,
                    .sparesItself = !occluder.litArea.empty(),
                    .isLow = material.isLowFor(light),
                    .isGlass = material.isGlass};
    if (material.height == 0)
        return;
    if (blocker.isLow) {
        blocker.sparesItself = true;
        blocker.farShare = isSun_ ? 0 : float(material.height / light.height);
        blocker.farLength = isSun_ ? float(material.height * light.sun->shadowPerHeight * scene_.scale) : 0;
    } else if (blocker.isGlass && !isSun_ && occluder.distanceTo(center_) < circleTolerance) {
        for (size_t channel = 0; channel < scene_.color.size(); ++channel) // Every ray passes through it.
            scene_.color[channel] *= material.transmittance[channel];
        return;
    }

    const bool isDeep = material.litDepth > 0 && !blocker.sparesItself && !blocker.isGlass;
    owner_ = &scene_.blockers.emplace_back(blocker);
    addOutline(occluder, isDeep ? Sides::FarSides : blocker.isLow ? Sides::Averted : Sides::Facing);
    if (!isDeep)
        return;
    blocker.sparesItself = true;
    blocker.litDepth = float(material.litDepth * scene_.scale);
    owner_ = &scene_.blockers.emplace_back(blocker);
    addOutline(occluder, Sides::LitFaces);
}

/// Corners have their final addresses only once all are added.
void OutlineBuilder::finish() {
    for (size_t i = 0; i < scene_.edges.size(); ++i)
        scene_.edges[i].from = &scene_.corners[firstCorners_[i]];
}

OutlineBuilder::Flow OutlineBuilder::flowAt(Vec2 point) const {
    if (isSun_)
        return {scene_.light.direction, source_, 0};
    const double perDistance = 1 / std::max(length(point), 1e-9);
    return {point == Vec2() ? Vec2{1, 0} : point * perDistance, source_ * perDistance, perDistance};
}

double OutlineBuilder::facing(Vec2 from, Vec2 along) const {
    return cross(isSun_ ? scene_.light.direction : from, along) / source_;
}

Vec2 OutlineBuilder::tipOf(Vec2 point) const {
    return point / (1 - double(owner_->farShare)) + scene_.light.direction * owner_->farLength;
}

double OutlineBuilder::tipBlur() const {
    return isSun_ ? owner_->farLength * scene_.sunLimit
                  : widestReach * source_ * owner_->farShare / (1 - double(owner_->farShare));
}

void OutlineBuilder::addOutline(const Occluder& occluder, Sides sides) {
    if (!occluder.circle) {
        for (const Ring& ring : occluder.shape)
            addRing(ring, sides);
        return;
    }
    const Circle circle{toLightSpace(occluder.circle->center), occluder.circle->radius * scene_.scale};
    if (occluder.material.litDepth == 0 && (isSun_ || length(circle.center) - circle.radius > source_))
        addDisc(circle);
    else
        addRing(ringOf(*occluder.circle, circleTolerance / scene_.scale), sides);
}

void OutlineBuilder::addRing(const Ring& ring, Sides sides) {
    // In whichever direction makes `facing` positive for the sides that count.
    points_.clear();
    for (const Vec2 point : ring)
        points_.push_back(toLightSpace(point));
    if (sides == Sides::Facing || sides == Sides::LitFaces)
        std::ranges::reverse(points_);

    // Starting on a side that does not count keeps every stretch in one piece.
    std::ranges::rotate(points_,
                        std::ranges::adjacent_find(points_, [&](Vec2 a, Vec2 b) { return facing(a, b - a) < 0; }));
    isOpen_ = false;
    forEachSide(points_, [&](Vec2 from, Vec2 to) { addSide(from, to, sides); });
}

void OutlineBuilder::addSide(Vec2 from, Vec2 to, Sides sides) {
    const double sideLength = distance(from, to);
    if (sideLength == 0)
        return;
    const Vec2 along = (to - from) / sideLength;
    const double least = sides == Sides::Facing ? -1 : sides == Sides::Averted ? -widestReach : 0;
    const double nearest = facing(from, along) < least ? Rect::infinity
                           : isSun_                    ? 1
                                                       : length(nearestOnSegment(from, to, {}));
    if (nearest >= scene_.radius + 2.0) {
        isOpen_ = false;
        return;
    }
    if (nearest >= source_ || owner_->isLow) {
        addEdge(from, to, along, sides, nearest < source_);
        return;
    }

    const double offset = cross(from, along);
    const double halfChord = std::sqrt(std::max(0.0, source_ * source_ - offset * offset));
    const Vec2 foot = from - along * dot(from, along);
    const Vec2 entry = dot(from, along) < -halfChord ? foot - along * halfChord : from;
    const Vec2 exit = dot(to, along) > halfChord ? foot + along * halfChord : to;
    if (entry != from)
        addEdge(from, entry, along, sides, false);
    addEdge(entry, exit, along, sides, true);
    if (exit != to)
        addEdge(exit, to, along, sides, false);
}

void OutlineBuilder::addEdge(Vec2 from, Vec2 to, Vec2 along, Sides sides, bool touchesSource) {
    const double faces = facing(from, along);
    const bool facesWholeSource = faces >= 1;
    if (!isOpen_)
        addCorner(from);
    else if (facesWholeSource && lastFacedWholeSource_)
        scene_.corners.back().mayBeSilhouette = false;
    firstCorners_.push_back(scene_.corners.size() - 1);
    addCorner(to);
    isOpen_ = true;
    lastFacedWholeSource_ = facesWholeSource;

    const Vec2 behind = perpendicular(faces >= 0 ? -along : along);
    const bool leadsAway = dot(along, scene_.light.direction) > 0;
    const Vec2 nearest = isSun_ ? (leadsAway ? from : to) : nearestOnSegment(from, to, {});
    Edge& edge = scene_.edges.emplace_back(Edge{
        .span = spanOf(from, to, behind),
        .reach = through(nearest, facesWholeSource ? behind : flowAt(nearest).direction),
        .distance = float(length(nearest)),
        .rises = faces > 0,
        .insideSource = touchesSource && !owner_->isLow,
        .blocks = sides != Sides::LitFaces || !facesWholeSource,
        .owner = owner_,
    });
    if (!owner_->isLow)
        return;

    const Vec2 furthest = (isSun_ ? leadsAway : length(to) > length(from)) ? to : from;
    edge.reach = touchesSource ? everywhere : edge.reach;
    edge.tip = &scene_.tips.emplace_back(Tip{
        spanOf(tipOf(from), tipOf(to), behind),
        touchesSource ? everywhere : through(tipOf(from), behind, -tipBlur()),
        {through(tipOf(from), behind, tipBlur()), through(tipOf(furthest), flowAt(furthest).direction, tipBlur())},
    });
}

void OutlineBuilder::addCorner(Vec2 point) {
    const Flow flow = flowAt(point);
    const bool insideSource = flow.spread > 1;
    const Vec2 pushed = insideSource && !owner_->isLow ? flow.direction * source_ : point;
    const std::array<Vec2, 2> normals = flanking(flow.direction, std::min(1.0, flow.spread));
    scene_.corners.push_back({
        .x = float(pushed.x),
        .y = float(pushed.y),
        .ray = rayFrom(point, flow.direction, flow.spread),
        .tangents = insideSource && owner_->isLow
                        ? std::array{everywhere, everywhere}
                        : std::array{through(pushed, normals[0]), through(pushed, normals[1])},
        .insideSource = insideSource,
    });
}

/// A line n · p = R touches the source. It touches the circle too if n · center = R ± radius: with the plus it passes
/// between the two and bounds the penumbra, with the minus it passes outside both and bounds the umbra.
void OutlineBuilder::addDisc(const Circle& circle) {
    const auto [center, radius] = circle;
    const auto [direction, spread, perDistance] = flowAt(center);
    const double subtended = radius * perDistance;
    const std::array<Vec2, 2> crossing = flanking(direction, spread + subtended);
    const std::array<Vec2, 2> outer = flanking(direction, spread - subtended);
    const std::array<Vec2, 2> grazing = flanking(direction, -subtended);
    const HalfPlane beyondChord = through(center, direction, radius * (spread - subtended));
    const auto grazingRay = [&](Vec2 normal) {
        const Vec2 contact = circle.center + normal * circle.radius;
        return rayFrom(contact, flowAt(contact).direction, flowAt(contact).spread);
    };

    // On its far side a tall, opaque disc is dark both within and without.
    const bool isPlain = !owner_->sparesItself && !owner_->isGlass;
    const double tipRadius = radius / (1 - double(owner_->farShare));
    scene_.discs.push_back({
        .rim = {float(center.x), float(center.y), float(radius),
                isPlain ? HalfPlane{beyondChord.x, beyondChord.y, beyondChord.offset + 1} : nowhere},
        .before = isSun_ ? everywhere : halfPlane(direction, source_),
        .penumbra = {through(center, direction, -radius), through(center, crossing[0], -radius),
                     through(center, crossing[1], -radius),
                     owner_->isLow ? through(tipOf(center), -direction, -tipRadius - tipBlur()) : everywhere},
        .umbra = {beyondChord, through(center, -outer[0], -radius), through(center, -outer[1], -radius)},
        .grazingRays = {grazingRay(grazing[0]), grazingRay(grazing[1])},
        .tip = {float(tipOf(center).x), float(tipOf(center).y), float(tipRadius),
                through(tipOf(center), -direction, tipRadius * subtended + 1)},
        .owner = owner_,
    });
}

} // namespace gloam

#include "effects/lighting/light_scene.h"

namespace gloam {
namespace {

/// A point source is a very small disc, which needs no code of its own.
constexpr double smallestSource = 1.0 / 2048;
constexpr double circleTolerance = 1.0 / 64;

HalfPlane halfPlane(Vec2 normal, double offset) {
    return {float(normal.x), float(normal.y), float(offset)};
}

/// The two unit vectors whose cosine with `direction` is the given one.
std::array<Vec2, 2> flanking(Vec2 direction, double cosine) {
    const Vec2 aside = perpendicular(direction) * std::sqrt(std::max(0.0, 1 - cosine * cosine));
    return {direction * cosine + aside, direction * cosine - aside};
}

class Builder {
public:
    Builder(LightScene& scene, Vec2 center, double scale)
        : scene_(scene), center_(center), scale_(scale), source_(scene.sourceRadius), reach_(scene.radius + 2.0) {}

    void add(const Occluder& occluder) {
        owner_ = &occluder;
        if (!occluder.circle) {
            for (const Ring& ring : occluder.shape)
                addRing(ring);
            return;
        }
        const Circle circle{toLightSpace(occluder.circle->center), occluder.circle->radius * scale_};
        if (length(circle.center) - circle.radius > source_)
            addDisc(circle);
        else
            addRing(ringOf(*occluder.circle, circleTolerance / scale_));
    }

    /// Corners have their final addresses only once all are added.
    void linkCorners() {
        for (size_t i = 0; i < scene_.edges.size(); ++i)
            scene_.edges[i].from = &scene_.corners[firstCorners_[i]];
    }

private:
    Vec2 toLightSpace(Vec2 point) const { return (point - center_) * scale_; }

    void addRing(const Ring& ring) {
        // Backward, so that an edge which faces the light has cross(from, to) > 0.
        points_.clear();
        for (size_t i = ring.size(); i-- > 0;)
            points_.push_back(toLightSpace(ring[i]));

        // Starting on an edge that faces away keeps every facing stretch in one piece.
        const auto away = std::ranges::adjacent_find(points_, [](Vec2 a, Vec2 b) { return cross(a, b) < 0; });
        std::ranges::rotate(points_, away);
        isOpen_ = false;
        forEachSide(points_, [&](Vec2 from, Vec2 to) { addSide(from, to); });
    }

    void addSide(Vec2 from, Vec2 to) {
        const double sideLength = distance(from, to);
        if (sideLength == 0)
            return;
        const Vec2 along = (to - from) / sideLength;
        const double offset = cross(from, along);
        const double nearest = offset < -source_ ? reach_ : length(nearestOnSegment(from, to, {}));
        if (nearest >= reach_) {
            isOpen_ = false;
            return;
        }
        if (nearest >= source_) {
            addEdge(from, to, along, offset, false);
            return;
        }

        const double halfChord = std::sqrt(std::max(0.0, source_ * source_ - offset * offset));
        const Vec2 foot = from - along * dot(from, along);
        const Vec2 entry = dot(from, along) < -halfChord ? foot - along * halfChord : from;
        const Vec2 exit = dot(to, along) > halfChord ? foot + along * halfChord : to;
        if (entry != from)
            addEdge(from, entry, along, offset, false);
        addEdge(entry, exit, along, offset, true);
        if (exit != to)
            addEdge(exit, to, along, offset, false);
    }

    void addEdge(Vec2 from, Vec2 to, Vec2 along, double offset, bool insideSource) {
        const bool facesWholeSource = offset >= source_;
        if (!isOpen_)
            addCorner(from);
        else if (facesWholeSource && lastFacedWholeSource_)
            scene_.corners.back().mayBeSilhouette = false;
        firstCorners_.push_back(scene_.corners.size() - 1);
        addCorner(to);
        isOpen_ = true;
        lastFacedWholeSource_ = facesWholeSource;

        const Vec2 direction = offset >= 0 ? along : -along;
        const Vec2 nearest = nearestOnSegment(from, to, {});
        const double nearestDistance = length(nearest);
        const HalfPlane behind = halfPlane(-perpendicular(direction), std::abs(offset));
        scene_.edges.push_back({
            .behind = behind,
            .reach = facesWholeSource ? behind : halfPlane(nearest / nearestDistance, nearestDistance),
            .start = float(std::min(dot(from, direction), dot(to, direction))),
            .end = float(std::max(dot(from, direction), dot(to, direction))),
            .distance = float(nearestDistance),
            .facesCenter = offset > 0,
            .insideSource = insideSource,
            .ownerIsLit = !owner_->litArea.empty(),
            .owner = owner_,
        });
    }

    void addCorner(Vec2 point) {
        const double distance = length(point);
        const Vec2 direction = point / distance;
        const Vec2 pushed = distance < source_ ? direction * source_ : point;
        const std::array<Vec2, 2> normals = flanking(direction, std::min(1.0, source_ / distance));
        scene_.corners.push_back({
            .x = float(pushed.x),
            .y = float(pushed.y),
            .ray = halfPlane(direction, distance),
            .tangents = {halfPlane(normals[0], source_), halfPlane(normals[1], source_)},
            .insideSource = distance < source_,
        });
    }

    /// A line n · p = R touches the source. It touches the circle too if n · center = R ± radius: with the plus it
    /// passes between the two and bounds the penumbra, with the minus it passes outside both and bounds the umbra.
    void addDisc(const Circle& circle) {
        const double distance = length(circle.center);
        const Vec2 direction = circle.center / distance;
        const double umbraCosine = (source_ - circle.radius) / distance;
        const double grazingLength = std::sqrt(distance * distance - circle.radius * circle.radius);
        const std::array<Vec2, 2> crossing = flanking(direction, (source_ + circle.radius) / distance);
        const std::array<Vec2, 2> outer = flanking(direction, umbraCosine);
        const std::array<Vec2, 2> grazing = flanking(direction, grazingLength / distance);
        scene_.discs.push_back({
            .x = float(circle.center.x),
            .y = float(circle.center.y),
            .radius = float(circle.radius),
            .penumbra = {halfPlane(direction, distance - circle.radius), halfPlane(crossing[0], source_),
                         halfPlane(crossing[1], source_)},
            .umbra = {halfPlane(direction, distance + circle.radius * umbraCosine), halfPlane(-outer[0], -source_),
                      halfPlane(-outer[1], -source_)},
            .grazingRays = {halfPlane(grazing[0], grazingLength), halfPlane(grazing[1], grazingLength)},
        });
    }

    LightScene& scene_;
    Vec2 center_;
    double scale_;
    double source_;
    double reach_;

    Ring points_;
    std::vector<size_t> firstCorners_;
    const Occluder* owner_ = nullptr;
    bool isOpen_ = false; ///< Whether the last corner is where the next side starts.
    bool lastFacedWholeSource_ = false;
};

} // namespace

LightScene::LightScene(const Frame& frame, const LightGrid& grid, const Light& source, Vec2 center)
    : light(source),
      origin(grid.toPixels(center)),
      radius(float(source.radius * grid.scale)),
      sourceRadius(float(std::max(source.sourceRadius * grid.scale, smallestSource))) {
    struct Nearby {
        double gap;
        const FrameItem* item;
        const Occluder* occluder;
    };
    std::vector<Nearby> nearby;
    const double reach = light.radius + 2 / grid.scale;
    frame.forEachIn(Part::Occluders, Rect::around(center, reach), [&](const FrameItem& item) {
        for (const Occluder& occluder : item.occluders)
            if (const double gap = distance(occluder.bounds.nearestTo(center), center); gap < reach)
                nearby.push_back({gap, &item, &occluder});
    });
    std::ranges::sort(nearby, [](const Nearby& a, const Nearby& b) {
        return a.gap != b.gap ? a.gap < b.gap
                              : std::tie(a.item->order, a.occluder) < std::tie(b.item->order, b.occluder);
    });

    corners.reserve(5 * nearby.size());
    edges.reserve(4 * nearby.size());
    Builder builder(*this, center, grid.scale);
    for (const Nearby& one : nearby)
        builder.add(*one.occluder);
    builder.linkCorners();
}

} // namespace gloam

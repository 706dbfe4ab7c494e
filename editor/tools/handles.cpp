#include "editor/tools/handles.h"

#include "editor/viewport/object_marks.h"
#include "effects/document/edits.h"
#include "effects/document/picking.h"

namespace gloam {
namespace {

constexpr double gripRadius = 6;
constexpr double rotateArm = 22;

} // namespace

Handles::Handles(const ToolContext& context) : camera_(context.camera) {
    const Document& document = context.document;
    objects_ = movable(document.scene(), document.selection());
    if (objects_.size() == 1) {
        const Object& object = *document.scene().find(objects_.front());
        const Affine transform = document.scene().transformOf(object.id);
        box_.toScene = Affine::rotation(angleOf(object.scale.x < 0 ? -transform.xAxis : transform.xAxis));
        for (const Field& field : object.kind->fields) {
            if (!field.isShownFor(object) || transform.determinant() == 0)
                continue;
            for (size_t ring = 0; const Ring& points : ringsOf(object, field))
                outlines_.push_back({&field, ring++, transformed(points, transform)});
            if (const FrameItem* item = document.frame().find(object.id); item && field.handle == Handle::Link) {
                const Id target = std::get<Id>(field.get(object));
                const Vec2 toward = target.isEmpty() || !document.scene().find(target)
                                        ? Vec2{1, 0}
                                        : document.scene().transformOf(target).origin - item->markerPosition();
                links_.push_back({&field, item->markerPosition(), normalized(toward)});
            }
            if (field.handle == Handle::Radius || field.handle == Handle::InnerRadius)
                radii_.push_back(
                    {&field, {transform.origin, std::get<double>(field.get(object)) * transform.meanScale()}});
        }
    }
    box_.extent = extentOf(document.frame(), document.hierarchy(), objects_, box_.toScene.inverted());
}

std::vector<Grip> Handles::grips() const {
    std::vector<Grip> grips;
    for (const auto& [field, ring, points] : outlines_)
        for (size_t i = 0; i < points.size(); ++i) {
            grips.push_back({Grip::Role::Vertex, points[i], field, ring, i});
            if (const Vec2 next = points[(i + 1) % points.size()]; distance(points[i], next) > camera_.sceneLength(48))
                grips.push_back({Grip::Role::NewVertex, lerp(points[i], next, 0.5), field, ring, i + 1});
        }
    for (const auto& [field, circle] : radii_) {
        // An inner radius is often smaller than the marker, so its knob stays outside that.
        const bool isInner = field->handle == Handle::InnerRadius;
        const double reach = isInner ? std::max(circle.radius, camera_.sceneLength(markerRadius + 10)) : circle.radius;
        grips.push_back({Grip::Role::Radius, circle.center + directionOf(isInner ? 45 : 0) * reach, field});
    }
    for (const auto& [field, from, direction] : links_)
        grips.push_back({Grip::Role::Link, from + direction * camera_.sceneLength(markerRadius + 7), field});
    if (hasBox())
        addBoxGrips(grips);
    return grips;
}

void Handles::addBoxGrips(std::vector<Grip>& grips) const {
    const Rect padded = paddedExtent();
    const Vec2 size = box_.extent.size();
    for (const double y : {0.0, 0.5, 1.0})
        for (const double x : {0.0, 0.5, 1.0})
            if ((x != 0.5 && size.x > 0) || (y != 0.5 && size.y > 0))
                grips.push_back(
                    {.role = Grip::Role::Scale, .position = box_.toScene.map(padded.at({x, y})), .share = {x, y}});
    grips.push_back(
        {Grip::Role::Rotate, box_.toScene.map(padded.at({0.5, 0}) - Vec2{0, camera_.sceneLength(rotateArm)})});
}

std::optional<Grip> Handles::gripAt(Vec2 point) const {
    std::optional<Grip> nearest;
    for (const Grip& grip : grips())
        if (distance(grip.position, point) <
            (nearest ? distance(nearest->position, point) : camera_.sceneLength(gripRadius)))
            nearest = grip;
    for (const auto& [field, circle] : radii_)
        if (!nearest && field->handle == Handle::Radius && circle.radius > camera_.sceneLength(16) &&
            std::abs(distance(point, circle.center) - circle.radius) < camera_.sceneLength(3))
            nearest = {Grip::Role::Radius, point, field};
    return nearest;
}

std::optional<Grip> Handles::sideAt(Vec2 point) const {
    for (const auto& [field, ring, points] : outlines_)
        for (size_t i = 0; i < points.size(); ++i)
            if (const Vec2 foot = nearestOnSegment(points[i], points[(i + 1) % points.size()], point);
                distance(foot, point) < camera_.sceneLength(gripRadius))
                return Grip{Grip::Role::NewVertex, foot, field, ring, i + 1};
    return std::nullopt;
}

void Handles::draw(Overlay& overlay, const std::optional<Grip>& hovered, const std::optional<Grip>& chosen) const {
    const Color faint = overlayColor::handle.withAlpha(110);
    if (hasBox())
        overlay.path(transformed(ringOf(paddedExtent()), box_.toScene), true, faint, 1);
    for (const RadiusRing& radius : radii_)
        overlay.circle(radius.circle, overlayColor::selected.withAlpha(170));

    for (const Grip& grip : grips()) {
        const bool isActive = (hovered && grip.isSameAs(*hovered)) || (chosen && grip.isSameAs(*chosen));
        if (grip.role == Grip::Role::Rotate)
            overlay.line(box_.toScene.map(paddedExtent().at({0.5, 0})), grip.position, faint);
        overlay.knob(grip.position,
                     grip.role == Grip::Role::Scale       ? Overlay::Knob::Square
                     : grip.role == Grip::Role::NewVertex ? Overlay::Knob::Small
                                                          : Overlay::Knob::Round,
                     isActive                        ? overlayColor::selected
                     : grip.role == Grip::Role::Link ? overlayColor::jump
                                                     : overlayColor::handle);
    }
}

} // namespace gloam

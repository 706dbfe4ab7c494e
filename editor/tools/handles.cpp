#include "editor/tools/handles.h"

#include "editor/viewport/object_marks.h"
#include "effects/document/edits.h"
#include "effects/document/picking.h"

namespace gloam {
namespace {

constexpr double gripRadius = 6;
constexpr double rotateArm = 22;

/// The last side of an open line has no length.
Vec2 endOfSide(const Ring& points, size_t side, const Field& field) {
    return points[side + 1 < points.size() ? side + 1 : field.isOpenLine ? side : 0];
}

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
            addMeasure(object, field, transform);
            if (field.handle == Handle::Radius || field.handle == Handle::InnerRadius)
                radii_.push_back(
                    {&field, {transform.origin, std::get<double>(field.get(object)) * transform.meanScale()}});
        }
    }
    box_.extent = extentOf(document.frame(), document.hierarchy(), objects_, box_.toScene.inverted());
}

void Handles::addMeasure(const Object& object, const Field& field, const Affine& transform) {
    if (field.handle < Handle::Aim || field.handle > Handle::Size)
        return;
    pivot_ = transform.origin;
    const auto add = [&](Vec2 local, size_t side) {
        measures_.push_back({Grip::Role::Measure, transform.map(local), &field, 0, side});
    };
    if (field.holds<Vec2>()) {
        const auto vector = std::get<Vec2>(field.get(object));
        const std::array corners = Rect{vector / -2, vector / 2}.corners();
        for (size_t i = 0; i < (field.handle == Handle::Size ? corners.size() : 1); ++i)
            add(field.handle == Handle::Size ? corners[i] : vector, i);
        return;
    }
    const double value = std::get<double>(field.get(object));
    if (const Field* arrow = object.kind->fieldWith(Handle::Direction)) {
        const double heading = std::get<double>(arrow->get(object));
        const double reach = camera_.sceneLength(&field == arrow ? 64 : 44) / transform.meanScale();
        for (size_t side = 0; arrow->isShownFor(object) && side < (&field == arrow ? 1 : 2); ++side)
            add(directionOf(heading + (&field == arrow ? 0 : value * (double(side) - 0.5))) * reach, side);
        return;
    }
    aim_ = normalized(transform.xAxis);
    // Two angles that are equal get knobs at different distances.
    const double reach = radii_.empty()
                             ? camera_.sceneLength(60)
                             : radii_.front().circle.radius / transform.meanScale() * (measures_.empty() ? 0.6 : 0.85);
    for (const size_t side : {0, 1}) {
        if (field.handle == Handle::Angle)
            add(directionOf(value * (double(side) - 0.5)) * reach, side);
        else if (field.handle == Handle::Width)
            add({0, value * (double(side) - 0.5)}, side);
    }
    if (field.handle == Handle::Length)
        add({value, 0}, 0);
}

std::vector<Grip> Handles::grips() const {
    std::vector<Grip> grips = measures_;
    if (aim_)
        grips.push_back({Grip::Role::Aim, pivot_ + *aim_ * camera_.sceneLength(48)});
    for (const auto& [field, ring, points] : outlines_)
        for (size_t i = 0; i < points.size(); ++i) {
            grips.push_back({Grip::Role::Vertex, points[i], field, ring, i});
            if (const Vec2 next = endOfSide(points, i, *field); distance(points[i], next) > camera_.sceneLength(48))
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
            if (const Vec2 foot = nearestOnSegment(points[i], endOfSide(points, i, *field), point);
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
        if ((grip.role == Grip::Role::Measure && grip.field->handle != Handle::Size) || grip.role == Grip::Role::Aim)
            overlay.line(pivot_, grip.position,
                         overlayColor::selected.withAlpha(grip.role == Grip::Role::Aim ? 255 : 170));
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

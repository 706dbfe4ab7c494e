#include "editor/tools/drags.h"

#include "effects/document/copying.h"
#include "effects/document/edits.h"
#include "effects/document/picking.h"

namespace gloam {
namespace {

Scene withVertexAt(const Scene& scene, const Id& id, const Grip& grip, Vec2 position) {
    std::vector<Ring> rings = ringsOf(*scene.find(id), *grip.field);
    Ring& ring = rings[grip.ring];
    if (grip.role == Grip::Role::NewVertex)
        ring.emplace(ring.begin() + std::ptrdiff_t(grip.index));
    ring[grip.index] = tidied(scene.transformOf(id).inverted().map(position));
    return withRings(scene, id, *grip.field, rings);
}

Drag vertexDrag(const ToolContext& context, const Pointer& pressed, const Id& id, const Grip& grip) {
    return {
        grip.role == Grip::Role::NewVertex ? Text::tr("Insert vertex") : Text::tr("Move vertex"),
        Text::tr("Ctrl inverts snapping. Esc cancels."), [=, scene = context.document.scene()](const Pointer& pointer) {
            const Vec2 wanted = grip.position + pointer.scene - pressed.scene;
            return withVertexAt(scene, id, grip, context.snapped(wanted, pointer, ToolContext::Snapping::Corner, {id}));
        }};
}

Drag radiusDrag(const ToolContext& context, const Pointer& pressed, const Id& id, const Field& field) {
    const Affine transform = context.document.scene().transformOf(id);
    return {Text::tr("Change %1").arg(field.label.toLower()), Text::tr("Esc cancels."),
            [=, key = field.key, scene = context.document.scene()](const Pointer& pointer) {
                const double growth =
                    distance(pointer.scene, transform.origin) - distance(pressed.scene, transform.origin);
                return withField(scene, {id}, key, [&](const Value& old) {
                    return context.snappedLength(std::get<double>(old) + growth / transform.meanScale(), pointer);
                });
            }};
}

/// The corner opposite the one that is dragged stays where it is.
Scene withCornerAt(const Scene& scene, const Id& id, const Grip& grip, Vec2 local) {
    const auto size = std::get<Vec2>(grip.field->get(*scene.find(id)));
    const Rect box = Rect::between(-Rect{size / -2, size / 2}.corners()[grip.index], local);
    return transformed(withField(scene, {id}, grip.field->key, [&](const Value&) { return tidied(box.size()); }),
                       std::array{id}, Affine::translation(scene.transformOf(id).mapVector(box.center())));
}

Drag measureDrag(const ToolContext& context, const Id& id, const Grip& grip) {
    return {Text::tr("Change %1").arg(grip.field->label.toLower()), Text::tr("Esc cancels."),
            [=, scene = context.document.scene()](const Pointer& pointer) {
                const Field& field = *grip.field;
                const Vec2 place = field.holds<Vec2>() ? context.snapped(pointer.scene, pointer) : pointer.scene;
                const Vec2 local = scene.transformOf(id).inverted().map(place);
                const Field* arrow = scene.find(id)->kind->fieldWith(Handle::Direction);
                const double heading = arrow ? std::get<double>(arrow->get(*scene.find(id))) : 0;
                Value value;
                switch (field.handle) {
                case Handle::Size: return withCornerAt(scene, id, grip, local);
                case Handle::Point: value = roundedTo(local, 0.01); break;
                case Handle::Direction: value = context.snappedAngle(angleOf(local), pointer); break;
                case Handle::Angle:
                    value = context.snappedAngle(2 * std::abs(std::remainder(angleOf(local) - heading, 360)), pointer);
                    break;
                case Handle::Width: value = context.snappedLength(2 * std::abs(local.y), pointer); break;
                default: value = context.snappedLength(local.x, pointer);
                }
                return withField(scene, {id}, field.key, [&](const Value&) { return value; });
            }};
}

Drag rotateDrag(const ToolContext& context, const Pointer& pressed, const Handles& handles, Vec2 center) {
    const double start = angleOf(handles.box().toScene.xAxis);
    return {Text::tr("Rotate"), Text::tr("Shift turns in steps of 15°. Esc cancels."),
            [=, objects = handles.objects(), scene = context.document.scene()](const Pointer& pointer) {
                const double turn = angleOf(pointer.scene - center) - angleOf(pressed.scene - center);

                return transformed(scene, objects,
                                   Affine::rotation(context.snappedAngle(start + turn, pointer) - start).about(center));
            }};
}

/// The side or corner opposite the grip stays where it is.
Drag scaleDrag(const ToolContext& context, const Pointer& pressed, const Handles& handles, Vec2 share) {
    const SelectionBox box = handles.box();
    const Vec2 fixed = box.extent.at(Vec2{1, 1} - share);
    const Vec2 arm = box.extent.at(share) - fixed;
    return {Text::tr("Scale"), Text::tr("Shift on a corner frees the proportions. Esc cancels."),
            [=, objects = handles.objects(), scene = context.document.scene()](const Pointer& pointer) {
                const Vec2 wanted = context.snapped(box.at(share) + pointer.scene - pressed.scene, pointer,
                                                    ToolContext::Snapping::Corner, context.document.selection());
                const Vec2 newArm = box.toScene.inverted().map(wanted) - fixed;
                const auto ratio = [](double now, double before) {
                    // Never 0: a flat object could not be scaled back.
                    return std::abs(before) < 1e-6 ? 1 : std::copysign(std::max(std::abs(now), 0.25), now) / before;
                };
                Vec2 factor{ratio(newArm.x, arm.x), ratio(newArm.y, arm.y)};
                if (share.x != 0.5 && share.y != 0.5 && !pointer.holds(Qt::ShiftModifier))
                    factor.x = factor.y = std::abs(arm.x) >= std::abs(arm.y) ? factor.x : factor.y;
                return transformed(scene, objects,
                                   box.toScene * Affine::scaling(factor).about(fixed) * box.toScene.inverted());
            }};
}

} // namespace

Drag moveDrag(const ToolContext& context, const Pointer& pressed, const Id& grabbed) {
    const Document& document = context.document;
    const Object& object = *document.scene().find(grabbed);
    const std::vector<Vec2> vertices = verticesOf(document.scene(), object);
    const Vec2 anchor =
        vertices.empty() ? document.scene().transformOf(grabbed).origin
                         : std::ranges::min(vertices, {}, [&](Vec2 vertex) { return distance(vertex, pressed.scene); });
    const auto snapping = vertices.empty() && !object.kind->field("image") ? ToolContext::Snapping::Center
                                                                           : ToolContext::Snapping::Corner;

    const bool copies = pressed.holds(Qt::AltModifier);
    const EditResult start = copies ? duplicated(document.scene(), document.hierarchy(), document.selection())
                                    : EditResult{document.scene(), document.selection()};
    return {
        copies ? Text::tr("Duplicate") : Text::tr("Move"),
        Text::tr("Shift keeps it in line. Ctrl inverts snapping. Esc cancels."),
        [=, objects = movable(start.scene, start.selection)](const Pointer& pointer) {
            const Vec2 offset =
                context.snapped(anchor + pointer.scene - pressed.scene, pointer, snapping, start.selection) - anchor;
            return transformed(start.scene, objects,
                               Affine::translation(pointer.holds(Qt::ShiftModifier) ? straightened(offset) : offset),
                               copies ? Keys::Move : Keys::Stay);
        },
        start.selection};
}

Drag linkDrag(const ToolContext& context, const Id& id, const Field& field) {
    const Document& document = context.document;
    const QString what = field.targetKind->label.toLower();
    const ObjectPtr spare = newObject(document.scene(), document.hierarchy(), *field.targetKind);
    return {Text::tr("Link to a %1").arg(what),
            Text::tr("Let go on a %1, or on empty ground to make one. Esc cancels.").arg(what),
            [=, &field, scene = document.scene(), frame = document.frame()](const Pointer& pointer) {
                const auto linking = [&](const Scene& to, const Id& target) {
                    return withField(to, {id}, field.key, [&](const Value&) { return target; });
                };
                for (const Id& under : context.objectsAt(frame, pointer.scene))
                    if (scene.find(under)->kind == field.targetKind)
                        return linking(scene, under);
                const std::shared_ptr<Object> target = spare->copy();
                place(*target,
                      Affine::translation(context.snapped(pointer.scene, pointer, ToolContext::Snapping::Center)));
                return linking(with(scene, target), target->id);
            }};
}

Drag gripDrag(const ToolContext& context, const Pointer& pressed, const Handles& handles, const Grip& grip) {
    switch (grip.role) {
    case Grip::Role::Radius: return radiusDrag(context, pressed, handles.objects().front(), *grip.field);
    case Grip::Role::Link: return linkDrag(context, handles.objects().front(), *grip.field);
    case Grip::Role::Scale: return scaleDrag(context, pressed, handles, grip.share);
    case Grip::Role::Measure: return measureDrag(context, handles.objects().front(), grip);
    case Grip::Role::Aim:
        return rotateDrag(context, pressed, handles,
                          context.document.scene().transformOf(handles.objects().front()).origin);
    case Grip::Role::Rotate: return rotateDrag(context, pressed, handles, handles.box().at({0.5, 0.5}));
    default: return vertexDrag(context, pressed, handles.objects().front(), grip);
    }
}

Scene withVertex(const Scene& scene, const Id& id, const Grip& grip) {
    return withVertexAt(scene, id, grip, roundedTo(grip.position, 0.01));
}

Scene withoutVertex(const Scene& scene, const Id& id, const Grip& grip) {
    std::vector<Ring> rings = ringsOf(*scene.find(id), *grip.field);
    if (Ring& ring = rings[grip.ring]; ring.size() > (grip.field->isOpenLine ? 2 : 3))
        ring.erase(ring.begin() + std::ptrdiff_t(grip.index));
    else if (!grip.field->holds<Ring>())
        rings.erase(rings.begin() + std::ptrdiff_t(grip.ring));
    return withRings(scene, id, *grip.field, rings);
}

} // namespace gloam

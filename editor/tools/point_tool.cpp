#include "editor/tools/point_tool.h"

#include "effects/document/edits.h"

namespace gloam {

void PointTool::press(const Pointer& pointer) {
    if (pressLinks(pointer))
        return;
    pressed_ = pointer;
    center_ = context().snapped(pointer.scene, pointer, ToolContext::Snapping::Center);
    radius_.reset();
    isDragging_ = false;
    begin();
    show(center_, [](Object&) {});
    if (linkField())
        linkFromDraft(pointer);
}

void PointTool::move(const Pointer& pointer) {
    if (moveLinks(pointer))
        return;
    if (!isPlacing()) {
        aimAt(context().snapped(pointer.scene, pointer, ToolContext::Snapping::Center));
    } else if (isDragging_ || context().isDrag(pressed_, pointer)) {
        isDragging_ = true;
        shape(pointer);
    }
}

void PointTool::shape(const Pointer& pointer) {
    const double angle = context().snappedAngle(angleOf(pointer.scene - center_), pointer);
    const double reach = context().snappedLength(distance(center_, pointer.scene), pointer);
    const Vec2 end = context().snapped(pointer.scene, pointer);
    if (kind().fieldWith(Handle::Aim) || kind().fieldWith(Handle::Length)) {
        show(center_, [&](Object& object) {
            object.rotation = angle;
            if (const Field* length = kind().fieldWith(Handle::Length))
                setField(object, *length, reach);
        });
    } else if (sizeField_) {
        const Rect box = Rect::between(context().snapped(pressed_.scene, pointer), end);
        show(box.center(), [&](Object& object) { setField(object, *sizeField_, box.size()); });
    } else if (endField_) {
        show(center_, [&](Object& object) { setField(object, *endField_, tidied(end - center_)); });
    } else if (directionField_) {
        show(center_, [&](Object& object) { setField(object, *directionField_, angle); });
    } else if (radiusField_) {
        radius_ = std::max(0.5, reach);
        show(center_, [&](Object& object) { setField(object, *radiusField_, *radius_); });
    }
}

void PointTool::release(const Pointer& pointer) {
    move(pointer);
    if (!releaseLinks() && isPlacing())
        finish();
}

void PointTool::draw(Overlay& overlay) {
    if (!isPlacing())
        PlacementTool::draw(overlay);
    else if (radius_)
        overlay.circle({center_, *radius_}, overlayColor::selected);
}

QString PointTool::hint() const {
    if (!linkHint().isEmpty())
        return linkHint();
    if (linkField())
        return tr("Drag from where it goes, or from one that is there, to its %1. Esc goes back to selecting.")
            .arg(linkField()->label.toLower());
    if (isPlacing() && radius_)
        return tr("Radius %1 px. Esc cancels.").arg(toText(*radius_));
    const QString drag = sizeField_        ? tr(", or drag from corner to corner")
                         : endField_       ? tr(", or drag from end to end")
                         : directionField_ ? tr(", or drag the way it goes")
                         : radiusField_
                             ? tr(", or drag from its centre to set its %1").arg(radiusField_->label.toLower())
                         : kind().family == Family::Light ? tr(", or drag the way it shines")
                                                          : QString();
    return tr("Click to place it%1. Esc goes back to selecting.").arg(drag);
}

} // namespace gloam

#include "editor/tools/point_tool.h"

#include "effects/document/edits.h"

namespace gloam {

void PointTool::press(const Pointer& pointer) {
    if (pressLinks(pointer))
        return;
    pressed_ = pointer;
    center_ = context().snapped(pointer.scene, pointer, ToolContext::Snapping::Center);
    radius_.reset();
    isAiming_ = false;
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
    } else if ((kind().fieldWith(Handle::Aim) || kind().fieldWith(Handle::Length)) &&
               (isAiming_ || context().isDrag(pressed_, pointer))) {
        isAiming_ = true;
        show(center_, [&](Object& object) {
            object.rotation = context().snappedAngle(angleOf(pointer.scene - center_), pointer);
            if (const Field* length = kind().fieldWith(Handle::Length))
                setField(object, *length, context().snappedLength(distance(center_, pointer.scene), pointer));
        });
    } else if (radiusField_ && (radius_ || context().isDrag(pressed_, pointer))) {
        const double radius = std::max(0.5, context().snappedLength(distance(center_, pointer.scene), pointer));
        radius_ = radius;
        show(center_, [&](Object& object) { setField(object, *radiusField_, radius); });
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
    return radiusField_
               ? tr("Click to place it, or drag from its centre to set its radius. Esc goes back to selecting.")
           : kind().family == Family::Light
               ? tr("Click to place it, or drag the way it shines. Esc goes back to selecting.")
               : tr("Click to place it. Esc goes back to selecting.");
}

} // namespace gloam

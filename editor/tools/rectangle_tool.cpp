#include "editor/tools/rectangle_tool.h"

namespace gloam {

void RectangleTool::press(const Pointer& pointer) {
    if (pressLinks(pointer))
        return;
    start_ = context().snapped(pointer.scene, pointer);
    area_ = {start_, start_};
    begin();
}

void RectangleTool::move(const Pointer& pointer) {
    if (moveLinks(pointer))
        return;
    Vec2 end = context().snapped(pointer.scene, pointer);
    if (isPlacing() && pointer.holds(Qt::ShiftModifier)) {
        const double side = Rect::between(start_, end).longestSide();
        end = start_ + Vec2{std::copysign(side, end.x - start_.x), std::copysign(side, end.y - start_.y)};
    }
    aimAt(end);
    if (!isPlacing() || Rect::between(start_, end) == area_)
        return;
    area_ = Rect::between(start_, end);
    showOutline(ringOf(area_));
}

void RectangleTool::release(const Pointer& pointer) {
    move(pointer);
    if (releaseLinks())
        return;
    if (isPlacing() && area_.size().x > 0 && area_.size().y > 0)
        finish();
    else
        cancel();
}

QString RectangleTool::hint() const {
    if (!linkHint().isEmpty())
        return linkHint();
    if (!isPlacing() && linkField())
        return tr("Drag from corner to corner. Then drag from inside it to its %1. Esc goes back to selecting.")
            .arg(linkField()->label.toLower());
    if (!isPlacing())
        return tr("Drag from corner to corner. Ctrl inverts snapping. Esc goes back to selecting.");
    return tr("%1 × %2 px. Shift makes a square. Esc cancels.").arg(area_.size().x).arg(area_.size().y);
}

} // namespace gloam

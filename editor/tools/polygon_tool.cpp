#include "editor/tools/polygon_tool.h"

namespace gloam {

Vec2 PolygonTool::cornerAt(const Pointer& pointer) const {
    if (canClose() && distance(pointer.scene, corners_.front()) < context().camera.sceneLength(8))
        return corners_.front();
    const Vec2 point = context().snapped(pointer.scene, pointer);
    return isPlacing() && pointer.holds(Qt::ShiftModifier) ? corners_.back() + straightened(point - corners_.back())
                                                           : point;
}

Ring PolygonTool::outlineSoFar() const {
    Ring outline = corners_;
    if (next_ != corners_.back() && next_ != corners_.front())
        outline.push_back(next_);
    return outline;
}

void PolygonTool::press(const Pointer& pointer) {
    next_ = cornerAt(pointer);
    if (!isPlacing()) {
        corners_ = {next_};
        begin();
    } else if (next_ == corners_.front() && corners_.size() >= 3) {
        if (isOpenLine())
            corners_.push_back(next_);
        close();
        return;
    }
    corners_ = outlineSoFar();
    showOutline(corners_);
}

void PolygonTool::move(const Pointer& pointer) {
    const Vec2 before = std::exchange(next_, cornerAt(pointer));
    aimAt(next_);
    if (isPlacing() && next_ != before)
        showOutline(outlineSoFar());
}

bool PolygonTool::doubleClick(const Pointer&) {
    return !isPlacing() || close();
}

void PolygonTool::conclude() {
    if (!close())
        cancel();
}

bool PolygonTool::close() {
    if (!canClose())
        return false;
    showOutline(corners_);
    finish();
    return true;
}

bool PolygonTool::wantsKey(const QKeyEvent& event) const {
    return isPlacing() && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter || isDeleteKey(event) ||
                           event.matches(QKeySequence::Undo));
}

void PolygonTool::key(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        close();
        return;
    }
    corners_.pop_back();
    if (corners_.empty())
        cancel();
    else
        showOutline(outlineSoFar());
}

void PolygonTool::draw(Overlay& overlay) {
    PlacementTool::draw(overlay);
    if (!isPlacing())
        return;
    overlay.path(outlineSoFar(), false, overlayColor::selected);
    for (const Vec2 corner : corners_)
        overlay.knob(corner, Overlay::Knob::Round,
                     canClose() && corner == next_ ? overlayColor::selected : overlayColor::handle);
}

QString PolygonTool::hint() const {
    if (!isPlacing())
        return tr("Click each corner. Ctrl inverts snapping. Esc goes back to selecting.");
    return canClose()
               ? tr("Enter or a click on the first point finishes. Backspace drops a point. Esc cancels.")
               : tr("Click the next corner. Shift keeps the side straight. Backspace drops a point. Esc cancels.");
}

} // namespace gloam

#include "editor/tools/wand_tool.h"

#include "editor/dialogs/task.h"
#include "effects/document/picking.h"
#include "effects/document/wand.h"

namespace gloam {

bool WandTool::prepare(QWidget* window) {
    window_ = window;
    return true;
}

void WandTool::release(const Pointer& pointer) {
    const std::vector<const FrameItem*> items = picturesAt(document().frame(), pointer.scene);
    if (!std::exchange(isPressed_, false) || items.empty())
        return;
    const Picture picture =
        *std::ranges::find_if(items.front()->pictures, [&](const Picture& one) { return one.covers(pointer.scene); });
    std::vector<Ring> rings;
    const auto trace = [&, tolerance = context().options.wandTolerance](Progress& progress) {
        rings = regionAt(picture, pointer.scene, tolerance, progress);
    };
    if (!runTask(window_, tr("Tracing the region"), trace))
        return;
    begin();
    showOutline(rings.front(), {rings.begin() + 1, rings.end()});
    finish();
}

QString WandTool::hint() const {
    return document().frame().hasBackdrop()
               ? tr("Click a wall in the art to outline all that has its colour. Set the tolerance in the toolbar.")
               : tr("The wand outlines a region of the art. Add an image first.");
}

} // namespace gloam

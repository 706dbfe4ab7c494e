#include "editor/tools/preset_tool.h"

#include "editor/dialogs/task.h"
#include "effects/core/error.h"
#include "effects/document/edits.h"
#include "effects/document/examples.h"
#include "effects/document/presets.h"
#include "effects/scene/scene_file.h"

namespace gloam {

bool PresetTool::load(QWidget* window, const QString& path) {
    return runTask(window, tr("Reading %1").arg(titleOf(path)), [&](Progress&) {
        preset_ = loadScene(path, kinds_);
        name_ = titleOf(path);
    });
}

void PresetTool::press(const Pointer& pointer) {
    try {
        placed_ = withPreset(document().scene(), document().hierarchy(), preset_, name_, {});
    } catch (const Error& error) {
        Q_EMIT document().failed(messageOf(error));
    }
    move(pointer);
}

void PresetTool::move(const Pointer& pointer) {
    if (!placed_)
        return;
    const Vec2 place = context().snapped(pointer.scene, pointer, ToolContext::Snapping::Center, placed_->selection);
    document().preview(transformed(placed_->scene, outermost(placed_->scene, placed_->selection),
                                   Affine::translation(place), Keys::Move),
                       placed_->selection);
}

void PresetTool::release(const Pointer& pointer) {
    move(pointer);
    if (!std::exchange(placed_, std::nullopt))
        return;
    document().commit(tr("Add a preset"));
    int end = 0;
    preset_.forEach([&](const Object& object) { end = std::max(end, endOf(object, preset_).value_or(0)); });
    if (end > 0)
        Q_EMIT placedOneShot(preset_.settings().flipbook.frame, end);
}

bool PresetTool::cancel() {
    if (!std::exchange(placed_, std::nullopt))
        return false;
    document().cancelPreview();
    return true;
}

QString PresetTool::hint() const {
    return tr("Click to place %1. Space plays. Esc goes back to selecting.").arg(name_);
}

} // namespace gloam

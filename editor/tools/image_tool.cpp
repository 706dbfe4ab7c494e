#include "editor/tools/image_tool.h"

#include "editor/dialogs/file_dialogs.h"
#include "editor/dialogs/task.h"
#include "effects/core/error.h"
#include "effects/document/edits.h"
#include "effects/document/level_art.h"

#include <QFileInfo>

namespace gloam {

bool ImageTool::load(QWidget* window, const QString& path) {
    return runTask(window, tr("Reading %1").arg(QFileInfo(path).fileName()), [&](Progress&) {
        const std::shared_ptr<ImageAsset> asset = document().assets()->image(path);
        if (asset->pixels().isNull()) {
            document().assets()->forget(path);
            throw Error(asset->error());
        }
        path_ = path;
        image_ = asset->pixels();
    });
}

bool ImageTool::prepare(QWidget* window) {
    const QString path = askForImage(window, kind().label);
    if (!path.isEmpty() && wouldBeLevel()) {
        placeFile(window, path, {});
        return false;
    }
    return !path.isEmpty() && load(window, path);
}

bool ImageTool::placeFile(QWidget* window, const QString& path, Vec2 at) {
    if (!load(window, path))
        return false;
    if (wouldBeLevel()) {
        document().edit(tr("Add level art"), withLevelArt(document().scene(), path_, image_.size()));
        return true;
    }
    press({.scene = at});
    release({.scene = at});
    leave();
    return true;
}

void ImageTool::press(const Pointer& pointer) {
    begin();
    move(pointer);
}

void ImageTool::move(const Pointer& pointer) {
    const Vec2 corner = context().snapped(pointer.scene - toVec2(image_.size()) / 2, pointer);
    corner_ = corner;
    if (isPlacing())
        show(corner, [&](Object& object) {
            object.name = QFileInfo(path_).completeBaseName();
            setField(object, *kind().fieldOfType<ImagePath>(), ImagePath{path_});
        });
    Q_EMIT changed();
}

void ImageTool::release(const Pointer& pointer) {
    move(pointer);
    if (isPlacing())
        finish();
}

void ImageTool::leave() {
    corner_.reset();
}

void ImageTool::draw(Overlay& overlay) {
    if (corner_ && !isPlacing())
        overlay.ghost(image_, *corner_);
}

QString ImageTool::hint() const {
    return tr("Click to place %1. Esc goes back to selecting.").arg(QFileInfo(path_).fileName());
}

} // namespace gloam

#include "editor/dialogs/bake_dialog.h"

#include "editor/dialogs/file_dialogs.h"
#include "editor/dialogs/task.h"
#include "effects/core/files.h"
#include "effects/export/bake.h"

#include <QLabel>

namespace gloam {

BakeDialog::BakeDialog(Document& document, const SceneSource& source, QWidget* window)
    : ExportDialog(document, source, window, "output", {tr("Bake"), tr("Bake"), tr("Choose the file…")}) {
    resize(460, 470);
}

QString BakeDialog::defaultEnding() const {
    return '_' +
           QString::fromUtf8(
               settingsKind().field("pass")->choices[size_t(document().scene().settings().bake.pass)].key) +
           ".png";
}

QString BakeDialog::askForOutput() {
    return askForSavePath(this, tr("Bake to"), outputPath(), tr("PNG or EXR image"), {"png", "exr"});
}

QString BakeDialog::write(const QString& path) {
    const Scene scene = document().storedScene();
    BakeResult result;
    std::optional<OffscreenContext> context;
    if (scene.settings().bake.pass == BakeOptions::Content::LitArt)
        context.emplace();
    const auto work = [&, name = sceneName(), frame = document().moment().frame](Progress& progress) {
        result = bake({scene, name, path, progress, frame, [&]() -> OffscreenContext& { return *context; }});
    };
    if (!runTask(parentWidget(), tr("Baking"), work))
        return {};
    return tr("Baked %1 × %2 px to %3")
        .arg(result.size.width())
        .arg(result.size.height())
        .arg(displayPath(result.mainFile));
}

void BakeDialog::refresh() {
    summary().setText(
        tr("Frame %1, to %2\nThese settings are kept in the scene. Ctrl+E and \"gloam bake\" repeat them.")
            .arg(QString::number(document().moment().frame), displayPath(outputPath())));
}

} // namespace gloam

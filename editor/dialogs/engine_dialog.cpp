#include "editor/dialogs/engine_dialog.h"

#include "editor/dialogs/messages.h"
#include "editor/dialogs/task.h"
#include "effects/core/files.h"
#include "effects/export/engines/engine_export.h"
#include "effects/scene/problems.h"

#include <QFileDialog>
#include <QLabel>

namespace gloam {

EngineDialog::EngineDialog(Document& document, const SceneSource& source, QWidget* window)
    : ExportDialog(document, source, window, "export.output",
                   {tr("Export to a game engine"), tr("Export"), tr("Choose the folder…")}) {
    resize(460, 260);
}

QString EngineDialog::defaultEnding() const {
    const size_t engine = size_t(document().scene().settings().exporting.engine);
    return '_' + QString::fromUtf8(settingsKind().field("export.to")->choices[engine].key);
}

QString EngineDialog::askForOutput() {
    return QFileDialog::getExistingDirectory(this, tr("Export to"), QFileInfo(outputPath()).path());
}

QString EngineDialog::write(const QString& path) {
    constexpr qsizetype mostShown = 12;
    const Scene scene = document().storedScene();
    OffscreenContext context;
    EngineResult result;
    const auto work = [&, name = sceneName()](Progress& progress) {
        result = exportToEngine({scene, name, path, progress, 0, [&]() -> OffscreenContext& { return context; }}, name);
    };
    if (!runTask(parentWidget(), tr("Exporting"), work))
        return {};

    QStringList notes;
    for (const Problem& note : result.warnings)
        notes.push_back(describe(note, scene));
    if (std::exchange(toldNotes_, notes) != notes && !notes.isEmpty()) {
        QStringList shown = notes.mid(0, mostShown);
        if (notes.size() > mostShown)
            shown.push_back(tr("The export's JSON file lists all %1, under \"notes\".").arg(notes.size()));
        ask(parentWidget(), tr("The game will differ from the editor in these ways."), shown.join('\n'), {tr("Close")});
    }
    return tr("Exported %1").arg(displayPath(result.mainFile));
}

void EngineDialog::refresh() {
    summary().setText(tr("To %1\nThese settings are kept in the scene. \"gloam export\" repeats them.")
                          .arg(displayPath(outputPath())));
}

} // namespace gloam

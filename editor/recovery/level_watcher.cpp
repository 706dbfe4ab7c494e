#include "editor/recovery/level_watcher.h"

#include "effects/import/linking.h"

#include <QGuiApplication>

namespace gloam {

LevelWatcher::LevelWatcher(Document& document) : document_(document), worker_([this] { return makeJob(); }) {
    const auto checkFiles = [this] {
        checked_ = {};
        checkIfChanged();
    };
    connect(&files_, &FileWatcher::changed, this, checkFiles);
    // A file that the level lacks cannot be watched, but the user will have been elsewhere to bring it back.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, checkFiles);
    connect(&document, &Document::sceneChanged, this, &LevelWatcher::checkIfChanged, Qt::QueuedConnection);
    connect(&document.history(), &QUndoStack::indexChanged, this, &LevelWatcher::checkIfChanged, Qt::QueuedConnection);
    connect(&worker_, &BackgroundWorker::failed, &document, &Document::failed);
}

void LevelWatcher::checkIfChanged() {
    if (!document_.isPreviewing() && !document_.storedScene().isSameAs(checked_))
        worker_.request();
}

BackgroundWorker::Job LevelWatcher::makeJob() {
    return [this, before = document_.storedScene()](const Progress& progress) {
        const Scene after = withLevelsLinked(before, progress);
        QStringList paths;
        after.forEach([&](const Object& object) {
            if (object.kind == &levelKind())
                paths << object.kind->linkedFiles(object) << static_cast<const LinkedLevel&>(object).file.path;
        });
        paths.removeDuplicates();
        return [this, before, after, paths] {
            files_.setPaths(paths);
            // After an edit meanwhile, or at the end of a gesture, it is asked for again.
            if (document_.isPreviewing() || !document_.storedScene().isSameAs(before))
                return;
            checked_ = after;
            document_.amend(after);
        };
    };
}

} // namespace gloam

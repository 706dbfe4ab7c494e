#pragma once

#include "editor/recovery/file_watcher.h"
#include "effects/document/document.h"

namespace gloam {

/// Keeps a document's linked levels in step with their files and their settings. That is no edit: it makes no undo
/// step, and a scene that undo brings back is brought up to date too.
class LevelWatcher : public QObject {
    Q_OBJECT

public:
    explicit LevelWatcher(Document& document);

    bool isBusy() const { return worker_.isBusy(); }

private:
    BackgroundWorker::Job makeJob();
    void checkIfChanged();

    Document& document_;
    /// The last that was found to be up to date.
    Scene checked_;
    FileWatcher files_;
    BackgroundWorker worker_;
};

} // namespace gloam

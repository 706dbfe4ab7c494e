#include "editor/recovery/autosave.h"

namespace gloam {

Autosave::Autosave(Document& document, const SceneSource& source)
    : document_(document), source_(source), worker_([this] { return makeJob(); }) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, &worker_, &BackgroundWorker::request);
    connect(&worker_, &BackgroundWorker::failed, this, &Autosave::failed);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Autosave::schedule);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Autosave::schedule);
}

void Autosave::adopt(std::shared_ptr<RecoverySlot> slot) {
    discard();
    slot_ = std::move(slot);
}

void Autosave::discard() {
    delay_.stop();
    worker_.waitFor(std::chrono::minutes(1));
    slot_->clear();
}

void Autosave::schedule() {
    // Writing a large scene takes a core for a while, so it is done less often.
    if (!delay_.isActive())
        delay_.start(1000 + int(document_.scene().objectCount() / 20));
}

BackgroundWorker::Job Autosave::makeJob() {
    return [slot = slot_, scene = document_.storedScene(), source = source_,
            isClean = document_.history().isClean()](const Progress&) {
        if (isClean)
            slot->clear();
        else
            slot->write(scene, source);
        return [] {};
    };
}

} // namespace gloam

#pragma once

#include "editor/recovery/recovery_slot.h"
#include "effects/document/document.h"

#include <QTimer>

namespace gloam {

/// Keeps a copy of unsaved work in a recovery slot, about a second behind, and clears it when there is none.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, const SceneSource& source);

    /// Carries on in an orphan's slot, so that the work is on disk throughout.
    void adopt(std::shared_ptr<RecoverySlot> slot);
    /// The user has saved the work or given it up.
    void discard();

Q_SIGNALS:
    void failed(const QString& message);

private:
    void schedule();
    BackgroundWorker::Job makeJob();

    Document& document_;
    const SceneSource& source_;
    std::shared_ptr<RecoverySlot> slot_ = std::make_shared<RecoverySlot>();
    QTimer delay_;
    BackgroundWorker worker_;
};

} // namespace gloam

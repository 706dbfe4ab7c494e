#pragma once

#include "effects/scene/scene.h"

#include <QDateTime>
#include <QLockFile>

namespace gloam {

/// Which file a scene belongs to.
struct SceneSource {
    QString name;
    QString path; ///< Empty until it is first saved.
    /// Of the file's bytes when Gloam last read or wrote them.
    QByteArray digest;
};

/// A place in the user's data folder for one window's unsaved work. A lock beside it says that the window is alive;
/// a slot whose lock has outlived its process is an orphan, left by a crash.
class RecoverySlot {
public:
    RecoverySlot();
    /// Each comes back locked, so that no other window offers it too.
    static std::vector<std::shared_ptr<RecoverySlot>> takeOrphans();

    /// Throws Error.
    void write(const Scene& scene, const SceneSource& source);
    void clear();

    /// A scene file like any other, with absolute image paths.
    QString scenePath() const { return stem_ + ".gloam"; }
    SceneSource source() const;
    QDateTime writtenAt() const;

private:
    explicit RecoverySlot(QString stem);
    QString sourcePath() const { return stem_ + ".json"; }

    QString stem_;
    QLockFile lock_;
};

} // namespace gloam

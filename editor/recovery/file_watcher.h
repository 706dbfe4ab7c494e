#pragma once

#include "effects/core/files.h"
#include <QFileSystemWatcher>
#include <QTimer>

namespace gloam {

/// Tells when files have changed and then been left alone for a moment. It follows a file that is replaced, deleted or
/// made later, by watching its folder too.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    void setPaths(const QStringList& paths);

Q_SIGNALS:
    void changed(const QString& path);

private:
    void watch();
    void compare();

    QHash<QString, FileStamp> stamps_;
    QFileSystemWatcher watcher_;
    QTimer quiet_;
};

} // namespace gloam

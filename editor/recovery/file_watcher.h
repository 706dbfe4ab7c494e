#pragma once

#include <QDateTime>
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
    struct Stamp {
        QDateTime modified;
        QDateTime touched;
        qint64 size = 0;

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    static Stamp stampOf(const QString& path);
    void watch();
    void compare();

    QHash<QString, Stamp> stamps_;
    QFileSystemWatcher watcher_;
    QTimer quiet_;
};

} // namespace gloam

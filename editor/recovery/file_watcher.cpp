#include "editor/recovery/file_watcher.h"

#include <QFileInfo>

namespace gloam {

FileWatcher::FileWatcher() {
    quiet_.setSingleShot(true);
    quiet_.setInterval(200);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        // Other files in a busy folder must not put the check off for ever.
        if (!quiet_.isActive())
            quiet_.start();
    });
    connect(&quiet_, &QTimer::timeout, this, &FileWatcher::compare);
}

void FileWatcher::setPaths(const QStringList& paths) {
    if (paths.size() == stamps_.size() &&
        std::ranges::all_of(paths, [&](const QString& path) { return stamps_.contains(path); }))
        return;
    const QHash<QString, FileStamp> known = std::exchange(stamps_, {});
    for (const QString& path : paths)
        stamps_.insert(path, known.contains(path) ? known[path] : stampOf(path));
    watch();
}

void FileWatcher::watch() {
    QSet<QString> wanted;
    for (auto entry = stamps_.cbegin(); entry != stamps_.cend(); ++entry) {
        if (entry.key().startsWith(':'))
            continue;
        QString folder = QFileInfo(entry.key()).path();
        while (!QFileInfo::exists(folder) && QFileInfo(folder).path() != folder)
            folder = QFileInfo(folder).path();
        wanted.insert(folder);
        if (QFileInfo::exists(entry.key()))
            wanted.insert(entry.key());
    }
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    if (!wanted.isEmpty())
        watcher_.addPaths(wanted.values());
}

void FileWatcher::compare() {
    watch();
    QStringList different;
    for (auto entry = stamps_.begin(); entry != stamps_.end(); ++entry)
        if (const FileStamp stamp = stampOf(entry.key()); std::exchange(entry.value(), stamp) != stamp)
            different.push_back(entry.key());
    for (const QString& path : different)
        Q_EMIT changed(path);
}

} // namespace gloam

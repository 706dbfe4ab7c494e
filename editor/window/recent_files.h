#pragma once

#include <QSettings>

namespace gloam {

/// Newest first.
inline QStringList recentFiles() {
    return QSettings().value("files/recent").toStringList();
}

inline void addRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("files/recent", paths.mid(0, 10));
}

} // namespace gloam

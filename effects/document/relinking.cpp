#include "effects/document/relinking.h"

#include "effects/document/edits.h"

#include <QDir>

namespace gloam {

Scene relinked(const Scene& scene, const QString& missing, const QString& found) {
    const QDir oldFolder = QFileInfo(missing).dir();
    const QDir newFolder = QFileInfo(found).dir();
    return withImagePaths(scene, [&](const QString& path) {
        if (path == missing)
            return found;
        const QString moved = QDir::cleanPath(newFolder.filePath(oldFolder.relativeFilePath(path)));
        return !QFileInfo::exists(path) && QFileInfo::exists(moved) ? moved : path;
    });
}

} // namespace gloam

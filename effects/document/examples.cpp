#include "effects/document/examples.h"

#include "effects/core/files.h"
#include "effects/document/edits.h"
#include "effects/document/presets.h"
#include "effects/scene/scene_file.h"

#include <QDir>

namespace gloam {

QStringList examplePaths() {
    QStringList paths;
    for (const QString& name : QDir(":/examples").entryList(QDir::Dirs, QDir::Name))
        paths.push_back(QString(":/examples/%1/%1.gloam").arg(name));
    return paths;
}

QString titleOf(const QString& path) {
    if (!isBuiltIn(path))
        return QFileInfo(path).completeBaseName();
    const QString name = QFileInfo(path).baseName().replace('_', ' ');
    return name.first(1).toUpper() + name.sliced(1);
}

bool isBorrowed(const QString& imagePath) {
    const QString presets = QFileInfo(presetFolder()).canonicalFilePath();
    return isBuiltIn(imagePath) ||
           (!presets.isEmpty() && imagePath.startsWith(presets + '/') && QFileInfo::exists(imagePath));
}

Scene withOwnCopiesOfArt(const Scene& scene, const QString& scenePath,
                         const std::function<bool(const QString&)>& needsCopy) {
    const QDir folder(QDir(folderOf(scenePath)).filePath(QFileInfo(scenePath).completeBaseName() + "_art"));
    return withImagePaths(scene, [&](const QString& path) {
        if (!needsCopy(path))
            return path;
        const QByteArray bytes = readFile(path);
        const QFileInfo original(path);
        QString copy = folder.filePath(original.fileName());
        for (int attempt = 2; QFileInfo::exists(copy) && readFile(copy) != bytes; ++attempt)
            copy = folder.filePath(
                QString("%1_%2.%3").arg(original.completeBaseName(), QString::number(attempt), original.suffix()));
        if (!QFileInfo::exists(copy)) {
            folder.mkpath(".");
            writeFile(copy, bytes);
        }
        return copy;
    });
}

} // namespace gloam

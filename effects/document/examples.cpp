#include "effects/document/examples.h"

#include "effects/core/files.h"
#include "effects/document/edits.h"
#include "effects/document/presets.h"
#include "effects/kinds/registry.h"
#include "effects/levels/read_level.h"
#include "effects/levels/sprite_sheet.h"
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

namespace {

/// Puts files side by side in the folder or, if another file has one of their names, in a numbered one within it.
QString keptIn(const QDir& folder, const std::vector<std::pair<QString, QByteArray>>& files) {
    QDir place = folder;
    const auto clashes = [&](const auto& file) {
        return place.exists(file.first) && readFile(place.filePath(file.first)) != file.second;
    };
    for (int attempt = 2; std::ranges::any_of(files, clashes); ++attempt)
        place.setPath(folder.filePath(QString::number(attempt)));
    place.mkpath(".");
    for (const auto& [name, bytes] : files)
        if (!place.exists(name))
            writeFile(place.filePath(name), bytes);
    return place.filePath(files.front().first);
}

/// With the files that it needs beside it.
QString copyInto(const QDir& folder, const QString& path) {
    std::vector files{std::pair(QFileInfo(path).fileName(), readFile(path))};
    if (const QString sheet = isAsepritePath(path) ? sheetImageOf(path) : QString(); QFileInfo::exists(sheet))
        files.emplace_back(QFileInfo(sheet).fileName(), readFile(sheet));
    QString copy = keptIn(folder, files);
    if (path.endsWith(".gloam", Qt::CaseInsensitive))
        for (const QString& source : loadScene(path, allKinds()).sourcePaths())
            if (const QString relative = QDir(folderOf(path)).relativeFilePath(source);
                QFileInfo::exists(source) && !relative.startsWith(".."))
                keptIn(QFileInfo(QFileInfo(copy).dir(), relative).dir(),
                       {{QFileInfo(source).fileName(), readFile(source)}});
    return copy;
}

} // namespace

Scene withOwnCopiesOfArt(const Scene& scene, const QString& scenePath,
                         const std::function<bool(const QString&)>& needsCopy) {
    const QDir folder(QDir(folderOf(scenePath)).filePath(QFileInfo(scenePath).completeBaseName() + "_art"));
    return withImagePaths(scene, [&](const QString& path) {
        return needsCopy(path) && !isLevelFile(path) ? copyInto(folder, path) : path;
    });
}

} // namespace gloam

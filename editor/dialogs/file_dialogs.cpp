#include "editor/dialogs/file_dialogs.h"

#include "effects/core/text.h"

#include <QFileDialog>
#include <QImageReader>
#include <QSettings>

namespace gloam {
namespace {

constexpr auto folderKey = "files/lastFolder";

QString imagePatterns() {
    return "*." + QString::fromLatin1(QImageReader::supportedImageFormats().join(" *."));
}

QString run(QFileDialog& dialog) {
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    rememberFolderOf(path);
    return path;
}

QString askForExistingFile(QWidget* window, const QString& title, const QString& filter) {
    QFileDialog dialog(window, title, lastFolder(), filter + ";;" + Text::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return run(dialog);
}

} // namespace

QString askForImage(QWidget* window, const QString& title) {
    return askForExistingFile(window, title, Text::tr("Images and Aseprite JSON (%1 *.json)").arg(imagePatterns()));
}

QString askForReplacement(QWidget* window, const QString& missing) {
    const QString title = Text::tr("Find %1").arg(QFileInfo(missing).fileName());
    return isImageFile(missing)
               ? askForImage(window, title)
               : askForExistingFile(window, title, Text::tr("%1 files (*.%1)").arg(QFileInfo(missing).suffix()));
}

QString askForFileToOpen(QWidget* window) {
    return askForExistingFile(
        window, Text::tr("Open"),
        Text::tr("Scenes, levels and images (*.gloam *.tmx *.tmj *.json *.ldtk *.ldtkl *.yy *.yyp *.tscn %1)")
            .arg(imagePatterns()));
}

QString askForSavePath(QWidget* window, const QString& title, const QString& suggestion, const QString& typeName,
                       const QStringList& suffixes) {
    QFileDialog dialog(window, title, QDir(lastFolder()).filePath(suggestion),
                       QString("%1 (*.%2)").arg(typeName, suffixes.join(" *.")));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffixes.front());
    return run(dialog);
}

QString lastFolder() {
    return QSettings().value(folderKey, QDir::homePath()).toString();
}

void rememberFolderOf(const QString& path) {
    QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
}

bool isImageFile(const QString& path) {
    return QImageReader::supportedImageFormats().contains(QFileInfo(path).suffix().toLower().toLatin1());
}

} // namespace gloam

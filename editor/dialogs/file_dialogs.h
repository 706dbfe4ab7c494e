#pragma once

#include <QString>

class QWidget;

namespace gloam {

// Each gives an empty path if the user cancels, and starts in the folder last used.

QString askForImage(QWidget* window, const QString& title);
/// One of the same type as a file that is missing.
QString askForReplacement(QWidget* window, const QString& missing);
QString askForFileToOpen(QWidget* window);
/// Adds the first of `suffixes` if the user gives none. `suggestion` is a path or just a name.
QString askForSavePath(QWidget* window, const QString& title, const QString& suggestion, const QString& typeName,
                       const QStringList& suffixes);

QString lastFolder();
void rememberFolderOf(const QString& path);
bool isImageFile(const QString& path);

} // namespace gloam

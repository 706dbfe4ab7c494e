#include "effects/core/files.h"

#include "effects/core/error.h"
#include "effects/core/limits.h"

#include <QDir>
#include <QFileInfo>

#include <filesystem>

namespace gloam {

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Text::tr("%1: cannot be read: %2").arg(displayPath(path), file.errorString()));
    if (file.size() > qint64(limits::fileMegabytes) << 20)
        throw Error(
            Text::tr("%1: is larger than the limit of %2 MB").arg(displayPath(path), toText(limits::fileMegabytes)));
    return file.readAll();
}

namespace {

[[noreturn]] void failToWrite(const QString& path, const QString& cause) {
    throw Error(Text::tr("%1: cannot be written: %2").arg(displayPath(path), cause));
}

void checkReplaceable(const QString& path) {
    const QFileInfo info(path);
    if (!info.dir().exists())
        failToWrite(path, Text::tr("the folder %1 does not exist").arg(displayPath(info.path())));
    // Replacing is a rename, which would put a plain file in the place of a device or a pipe.
    if (info.exists() && !info.isFile())
        failToWrite(path, info.isDir() ? Text::tr("it is a folder") : Text::tr("it is not a regular file"));
}

} // namespace

OutputFile::OutputFile(const QString& path) : file_(path) {
    checkReplaceable(path);
    if (!file_.open(QIODevice::WriteOnly))
        fail(file_.errorString());
}

void OutputFile::write(QByteArrayView bytes) {
    // QSaveFile::commit overlooks a failure of its own last flush.
    if (file_.write(bytes.data(), bytes.size()) != bytes.size() || !file_.flush())
        fail(file_.errorString());
}

void OutputFile::seek(qint64 position) {
    if (!file_.seek(position))
        fail(file_.errorString());
}

void OutputFile::commit() {
    if (!file_.commit())
        fail(file_.errorString());
}

void OutputFile::fail(const QString& cause) const {
    failToWrite(file_.fileName(), cause);
}

StagedFiles::StagedFiles(QStringList paths)
    : paths_(std::move(paths)), aside_(QFileInfo(paths_.front()).dir().filePath(".gloam-XXXXXX")) {
    std::ranges::for_each(paths_, checkReplaceable);
    if (!aside_.isValid())
        failToWrite(paths_.back(), aside_.errorString());
}

void StagedFiles::commit() const {
    for (const QString& path : paths_) {
        std::error_code failure;
        std::filesystem::rename(pathOf(QFileInfo(path).fileName()).toStdU16String(), path.toStdU16String(), failure);
        if (failure)
            failToWrite(path, QString::fromStdString(failure.message()));
    }
}

void checkIsOursOrAbsent(const QString& path, QByteArrayView signature) {
    if (QFileInfo(path).isFile() && !readFile(path).contains(signature))
        failToWrite(path, Text::tr("it is another program's file"));
}

void writeFile(const QString& path, QByteArrayView bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

QString fileNameFrom(const QString& name) {
    QString safe;
    for (const QChar letter : name.left(48))
        safe += letter.isLetterOrNumber() ? letter.toLower() : u'-';
    return safe;
}

QString displayPath(const QString& path) {
    return QDir::toNativeSeparators(path);
}

} // namespace gloam

#include "effects/core/files.h"

#include "effects/core/error.h"
#include "effects/core/limits.h"

#include <QDir>
#include <QFileInfo>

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

OutputFile::OutputFile(const QString& path) : file_(path) {
    const QFileInfo info(path);
    if (!info.dir().exists())
        fail(Text::tr("the folder %1 does not exist").arg(displayPath(info.path())));
    // Replacing is a rename, which would put a plain file in the place of a device or a pipe.
    if (info.exists() && !info.isFile())
        fail(info.isDir() ? Text::tr("it is a folder") : Text::tr("it is not a regular file"));
    if (!file_.open(QIODevice::WriteOnly))
        fail(file_.errorString());
}

void OutputFile::write(QByteArrayView bytes) {
    // QSaveFile::commit overlooks a failure of its own last flush.
    if (file_.write(bytes.data(), bytes.size()) != bytes.size() || !file_.flush())
        fail(file_.errorString());
}

void OutputFile::commit() {
    if (!file_.commit())
        fail(file_.errorString());
}

void OutputFile::fail(const QString& cause) const {
    throw Error(Text::tr("%1: cannot be written: %2").arg(displayPath(file_.fileName()), cause));
}

void writeFile(const QString& path, QByteArrayView bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

QString displayPath(const QString& path) {
    return QDir::toNativeSeparators(path);
}

} // namespace gloam

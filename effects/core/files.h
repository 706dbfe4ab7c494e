#pragma once

#include <QByteArrayView>
#include <QDateTime>
#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryDir>

namespace gloam {

/// Throws Error if the file cannot be read or is past the size limit.
QByteArray readFile(const QString& path);

/// A file that replaces the one at its path all at once, on `commit`, or not at all. Failures throw Error.
class OutputFile {
public:
    explicit OutputFile(const QString& path);

    void write(QByteArrayView bytes);
    void seek(qint64 position);
    void commit();

private:
    [[noreturn]] void fail(const QString& cause) const;

    QSaveFile file_;
};

/// Files of one folder that are written aside, and take their places together on `commit`. Failures throw Error.
class StagedFiles {
public:
    explicit StagedFiles(QStringList paths);

    QString pathOf(const QString& fileName) const { return aside_.filePath(fileName); }
    /// In the order given, so the one that lists the others should be last.
    void commit() const;

private:
    QStringList paths_;
    QTemporaryDir aside_;
};

/// Throws Error if there is a file at the path and it lacks this text: another program's must not be replaced.
void checkIsOursOrAbsent(const QString& path, QByteArrayView signature);

void writeFile(const QString& path, QByteArrayView bytes);

/// A user's name for something, as part of a file's: lower case, short, and with only letters, digits and dashes.
QString fileNameFrom(const QString& name);

/// Enough of a file to tell that it has changed.
struct FileStamp {
    QDateTime modified;
    QDateTime touched;
    qint64 size = 0;

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

inline FileStamp stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.metadataChangeTime(), file.size()};
}

/// The path as the user's system writes it, for messages.
QString displayPath(const QString& path);

} // namespace gloam

#pragma once

#include <QByteArrayView>
#include <QSaveFile>

namespace gloam {

/// Throws Error if the file cannot be read or is past the size limit.
QByteArray readFile(const QString& path);

/// A file that replaces the one at its path all at once, on `commit`, or not at all. Failures throw Error.
class OutputFile {
public:
    explicit OutputFile(const QString& path);

    void write(QByteArrayView bytes);
    void commit();

private:
    [[noreturn]] void fail(const QString& cause) const;

    QSaveFile file_;
};

void writeFile(const QString& path, QByteArrayView bytes);

/// The path as the user's system writes it, for messages.
QString displayPath(const QString& path);

} // namespace gloam

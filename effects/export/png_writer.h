#pragma once

#include "effects/core/files.h"

#include <QImage>

namespace gloam {

/// Streams an 8-bit PNG to disk a band at a time, compressing on all threads. The file appears only on `commit`.
/// The bytes depend on the bands' heights but not on the number of threads. Failures throw Error.
class PngWriter {
public:
    /// `format` is RGB888 or RGBA8888.
    PngWriter(const QString& path, QSize size, QImage::Format format);

    /// The first `rows` rows of an image of the file's width and format.
    void append(const QImage& band, int rows);
    void commit();

private:
    void writeChunk(QByteArrayView type, QByteArrayView data);

    OutputFile file_;
    QByteArray previousRow_;
    quint32 checksum_;
};

} // namespace gloam

#pragma once

#include "effects/lighting/encoding.h"

#include <QString>

#include <QImage>
#include <memory>
#include <span>

namespace gloam {

using Rows = std::span<const std::uint8_t* const>;

/// Streams an image to disk from the top down. The file appears only on `commit`. Failures throw Error.
class ImageWriter {
public:
    virtual ~ImageWriter() = default;
    virtual void append(Rows rows) = 0;
    virtual void commit() = 0;

    void appendImage(const QImage& image) {
        std::vector<const std::uint8_t*> rows(image.height());
        for (int y = 0; y < image.height(); ++y)
            rows[y] = image.constScanLine(y);
        append(rows);
    }

    /// EXR for floats, and otherwise PNG.
    static std::unique_ptr<ImageWriter> open(const QString& path, QSize size, int channels, Encoding::Sample sample);
};

std::unique_ptr<ImageWriter> openPng(const QString& path, QSize size, int channels, int bits);
std::unique_ptr<ImageWriter> openExr(const QString& path, QSize size, int channels);

/// RGB888, or the bytes of RGBA8888 as they are.
inline void writePng(const QString& path, const QImage& image) {
    const std::unique_ptr<ImageWriter> png = openPng(path, image.size(), image.depth() / 8, 8);
    png->appendImage(image);
    png->commit();
}

inline std::unique_ptr<ImageWriter> ImageWriter::open(const QString& path, QSize size, int channels,
                                                      Encoding::Sample sample) {
    return sample == Encoding::Sample::Float ? openExr(path, size, channels)
                                             : openPng(path, size, channels, 8 << int(sample));
}

} // namespace gloam

#pragma once

#include "effects/lighting/encoding.h"

#include <QString>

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

    /// EXR for floats, and otherwise PNG.
    static std::unique_ptr<ImageWriter> open(const QString& path, QSize size, int channels, Encoding::Sample sample);
};

std::unique_ptr<ImageWriter> openPng(const QString& path, QSize size, int channels, int bits);
std::unique_ptr<ImageWriter> openExr(const QString& path, QSize size, int channels);

inline std::unique_ptr<ImageWriter> ImageWriter::open(const QString& path, QSize size, int channels,
                                                      Encoding::Sample sample) {
    return sample == Encoding::Sample::Float ? openExr(path, size, channels)
                                             : openPng(path, size, channels, 8 << int(sample));
}

} // namespace gloam

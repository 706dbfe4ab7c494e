#pragma once

#include "effects/geometry/tracing.h"

#include <QImage>

#include <span>

namespace gloam {

/// Premultiplied ARGB32. Throws an Error whose message is a cause, such as "the image a.png is missing".
QImage readImage(const QString& path);

/// Those whose alpha is at least `threshold`, on 0..1.
PixelMask solidPixels(const QImage& image, double threshold);

inline std::span<const QRgb> rowOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), size_t(image.width())};
}
inline std::span<QRgb> writableRowOf(QImage& image, int y) {
    return {reinterpret_cast<QRgb*>(image.scanLine(y)), size_t(image.width())};
}

/// Copies all of `source` that falls within `target`, byte for byte. They have the same format.
void blit(const QImage& source, QImage& target, QPoint corner);

/// Throws std::bad_alloc.
QImage clearImage(QSize size, QImage::Format format = QImage::Format_ARGB32_Premultiplied);

} // namespace gloam

#include "effects/levels/image_file.h"

#include "effects/core/error.h"
#include "effects/core/files.h"
#include "effects/core/limits.h"

#include <QFileInfo>
#include <QImageReader>

namespace gloam {

QImage readImage(const QString& path) {
    [[maybe_unused]] static const bool limitIsSet = (QImageReader::setAllocationLimit(limits::imageMegabytes), true);
    if (!QFileInfo(path).isFile())
        throw Error(Text::tr("the image %1 is missing").arg(displayPath(path)));

    QImageReader reader(path);
    const QSize size = reader.size();
    if (qint64(size.width()) * size.height() * 4 > qint64(limits::imageMegabytes) << 20)
        throw Error(Text::tr("the image %1 would take more than the limit of %2 MB")
                        .arg(displayPath(path), toText(limits::imageMegabytes)));
    QImage image = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw Error(Text::tr("the image %1 cannot be read: %2").arg(displayPath(path), reader.errorString()));
    image.setDevicePixelRatio(1); // Qt would draw a file named like "a@2x.png" at half its size.
    return image;
}

PixelMask solidPixels(const QImage& image, double threshold) {
    const int least = std::max(1, int(std::ceil(threshold * 255)));
    PixelMask mask(image.width(), image.height());
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; const QRgb pixel : rowOf(image, y)) {
            if (qAlpha(pixel) >= least)
                mask.set(x, y);
            ++x;
        }
    return mask;
}

void blit(const QImage& source, QImage& target, QPoint corner) {
    const QRect part = source.rect().translated(corner) & target.rect();
    const int bytes = source.depth() / 8;
    for (int y = part.top(); y <= part.bottom(); ++y)
        std::copy_n(source.constScanLine(y - corner.y()) + (part.left() - corner.x()) * bytes, part.width() * bytes,
                    target.scanLine(y) + part.left() * bytes);
}

QImage clearImage(QSize size, QImage::Format format) {
    QImage image(size, format);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(0);
    return image;
}

} // namespace gloam

#include "effects/levels/art/stamp_images.h"

#include "effects/levels/image_file.h"

#include <bit>

namespace gloam {
namespace {

Vec2 signsOf(Vec2 v) {
    return {double(int(v.x > 0) - int(v.x < 0)), double(int(v.y > 0) - int(v.y < 0))};
}

QImage tinted(QImage image, Color tint) {
    const auto scaled = [&](int value, int factor) { return (value * factor * tint.alpha + 255 * 127) / (255 * 255); };
    for (int y = 0; y < image.height(); ++y)
        for (QRgb& pixel : writableRowOf(image, y))
            pixel = qRgba(scaled(qRed(pixel), tint.red), scaled(qGreen(pixel), tint.green),
                          scaled(qBlue(pixel), tint.blue), scaled(qAlpha(pixel), 255));
    return image;
}

} // namespace

QImage StampImages::get(const QImage& image, Color tint, const Affine& turn, QSize size) {
    const Affine unit{signsOf(turn.xAxis), signsOf(turn.yAxis), {}};
    if (unit == Affine() && tint == noTint && size == image.size())
        return image;

    const auto turnCode = qint64(unit.xAxis.x + 3 * unit.xAxis.y + 9 * unit.yAxis.x + 27 * unit.yAxis.y);
    const std::array<qint64, 5> key{image.cacheKey(), std::bit_cast<std::uint32_t>(tint), turnCode, size.width(),
                                    size.height()};
    if (const std::optional<QImage> kept = cache_.find(key))
        return *kept;

    const QSize unturned = unit.xAxis.x == 0 ? size.transposed() : size;
    const bool shrinks = unturned.width() < image.width() || unturned.height() < image.height();
    QImage made =
        image.scaled(unturned, Qt::IgnoreAspectRatio, shrinks ? Qt::SmoothTransformation : Qt::FastTransformation)
            .transformed(toQTransform(unit))
            .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (made.isNull())
        throw std::bad_alloc();
    made = cache_.insert(key, tint == noTint ? made : tinted(made, tint));
    cache_.trim(1);
    return made;
}

} // namespace gloam

#include "effects/export/alpha.h"

#include "effects/core/parallel.h"

namespace gloam {
namespace {

std::span<const Color> colorsOf(const QImage& image, int y) {
    return {reinterpret_cast<const Color*>(image.constScanLine(y)), size_t(image.width())};
}

std::uint8_t levelOf(float share) {
    return std::uint8_t(share * 255 + 0.5F); // NOLINT(bugprone-incorrect-roundings): it is never negative.
}

void bleedColors(QImage& image) {
    const QImage source = image.copy();
    parallelFor(
        image.height(),
        [&, pixels = reinterpret_cast<Color*>(image.bits())](size_t row) {
            const int y = int(row);
            const std::array rows{colorsOf(source, std::max(0, y - 1)), colorsOf(source, y),
                                  colorsOf(source, std::min(y + 1, source.height() - 1))};
            for (int x = 0; x < source.width(); ++x) {
                Color strongest = rows[1][x];
                if (strongest.alpha > 0)
                    continue;
                for (const std::span<const Color> nearby : rows)
                    for (int column = std::max(0, x - 1); column <= std::min(x + 1, source.width() - 1); ++column)
                        strongest = nearby[column].alpha > strongest.alpha ? nearby[column] : strongest;
                pixels[row * source.width() + x] = strongest.withAlpha(0);
            }
        },
        16);
}

} // namespace

QImage clippedOnce(std::span<const float> pixels, QSize size, bool isPremultiplied) {
    QImage image(size, QImage::Format_RGBA8888);
    parallelFor(
        size.height(),
        [&, out = reinterpret_cast<Color*>(image.bits())](size_t y) {
            const float* in = &pixels[(size.height() - 1 - y) * size.width() * 4];
            for (int x = 0; x < size.width(); ++x, in += 4) {
                std::array<float, 4> rgba{};
                std::transform(in, in + 4, rgba.begin(),
                               [](float value) { return value > 0 ? std::min(value, 1.0F) : 0; });
                const std::uint8_t alpha = levelOf(isPremultiplied ? rgba[3] : std::ranges::max(rgba));
                const float factor = isPremultiplied ? 1 : alpha > 0 ? 1 / std::ranges::max(rgba) : 0;
                out[y * size.width() + x] = {levelOf(rgba[0] * factor), levelOf(rgba[1] * factor),
                                             levelOf(rgba[2] * factor), alpha};
            }
        },
        16);
    if (!isPremultiplied)
        bleedColors(image);
    return image;
}

QImage laidOver(const QImage& image, bool isPremultiplied, Color backdrop) {
    QImage result(image.size(), QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y)
        std::ranges::transform(colorsOf(image, y), reinterpret_cast<QRgb*>(result.scanLine(y)), [&](Color pixel) {
            const auto blend = [&](int over, int under) {
                return std::min(
                    255, (over * (isPremultiplied ? 255 : pixel.alpha) + under * (255 - pixel.alpha) + 127) / 255);
            };
            return qRgb(blend(pixel.red, backdrop.red), blend(pixel.green, backdrop.green),
                        blend(pixel.blue, backdrop.blue));
        });
    return result;
}

QRect boundsOfVisible(const QImage& image, bool isPremultiplied) {
    const auto shows = [&](Color pixel) { return isPremultiplied ? pixel != Color().withAlpha(0) : pixel.alpha > 0; };
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        const std::span<const Color> row = colorsOf(image, y);
        if (const auto first = std::ranges::find_if(row, shows); first != row.end())
            bounds |= QRect(int(first - row.begin()), y,
                            int(std::find_if(row.rbegin(), row.rend(), shows).base() - first), 1);
    }
    return bounds;
}

} // namespace gloam

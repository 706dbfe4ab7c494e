#include "effects/levels/reading/stamping.h"

#include "effects/levels/image_file.h"

#include <QPainter>

namespace gloam {
namespace {

void fillWithCopies(QPainter& painter, const QRect& area, const QImage& image) {
    painter.setBrushOrigin(area.topLeft());
    painter.fillRect(area, QBrush(image));
}

/// Where the three slices of one axis start and end. Borders shrink where there is no room for them.
std::array<int, 4> slicesOf(int length, int first, int last) {
    const double room = std::min(1.0, length / std::max(1.0, double(first) + last));
    return {0, int(std::max(first, 0) * room), length - int(std::max(last, 0) * room), length};
}

} // namespace

Affine flipping(bool mirrorsX, bool mirrorsY, bool transposes) {
    const Affine mirror = Affine::scaling({mirrorsX ? -1.0 : 1.0, mirrorsY ? -1.0 : 1.0});
    return transposes ? mirror * Affine{{0, 1}, {1, 0}, {}} : mirror;
}

std::uint8_t toByte(double share) {
    return std::uint8_t(std::lround(std::clamp(share, 0.0, 1.0) * 255));
}

QString tileKey(const QString& tileset, const QString& id) {
    return "tile:" + tileset + ':' + id;
}

Stamp colorStamp(Color color, const Rect& box) {
    static const QImage white = [] {
        QImage pixel = clearImage({1, 1});
        pixel.fill(Qt::white);
        return pixel;
    }();
    return {.image = white, .transform = Affine::placement(box.min, 0, box.size()), .tint = color};
}

QImage repeated(LevelBuilder& builder, const QImage& image, Vec2 size) {
    QImage result = builder.newImage(size);
    QPainter painter(&result);
    fillWithCopies(painter, result.rect(), image);
    return result;
}

void addRepeating(LevelBuilder& builder, LevelLayer& layer, Stamp stamp, const Rect& area, bool alongX, bool alongY) {
    if (stamp.image.isNull())
        return;
    // A tiny pattern would otherwise take a placement for every few pixels.
    const auto widened = [](double side, bool repeats) { return repeats ? side * std::ceil(128 / side) : side; };
    const Vec2 size = sizeOf(stamp.image);
    if (const Vec2 wider{widened(size.x, alongX), widened(size.y, alongY)}; wider != size)
        stamp.image = repeated(builder, stamp.image, wider);

    const Rect own = stamp.pictureBounds();
    const Vec2 step = own.size();
    const Vec2 first{alongX ? std::floor((area.min.x - own.min.x) / step.x) : 0,
                     alongY ? std::floor((area.min.y - own.min.y) / step.y) : 0};
    const Vec2 count{alongX ? std::ceil((area.max.x - own.min.x) / step.x) - first.x : 1,
                     alongY ? std::ceil((area.max.y - own.min.y) / step.y) - first.y : 1};
    builder.countCells(count.x * count.y);
    TilePlacer placer(layer);
    for (int y = 0; y < count.y; ++y)
        for (int x = 0; x < count.x; ++x)
            placer.place(0, {(first.x + x) * step.x, (first.y + y) * step.y}, [&] { return stamp; });
}

QImage nineSliced(LevelBuilder& builder, const QImage& image, const QMargins& borders, Vec2 size, bool repeats) {
    QImage result = builder.newImage(size);
    const auto slice = [&](const QImage& of, int column, int row) {
        const std::array xs = slicesOf(of.width(), borders.left(), borders.right());
        const std::array ys = slicesOf(of.height(), borders.top(), borders.bottom());
        return QRect(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]);
    };
    QPainter painter(&result);
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 3; ++column) {
            const QRect from = slice(image, column, row);
            const QRect to = slice(result, column, row);
            if (from.isEmpty() || to.isEmpty())
                continue;
            if (repeats)
                fillWithCopies(painter, to, image.copy(from));
            else
                painter.drawImage(to, image.copy(from));
        }
    return result;
}

} // namespace gloam

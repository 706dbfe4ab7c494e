#include "effects/levels/art/piece_painter.h"

#include "effects/core/limits.h"
#include "effects/levels/image_file.h"
#include "effects/levels/reading/stamping.h"

#include <QPainter>

namespace gloam {
namespace {

/// A picture that is scaled to more than this is drawn as it is needed, and not kept at that size.
constexpr double largestScaledCopy = 128;
/// Up to this size it does not show how a picture is turned.
constexpr double largestSpeck = 2;

QRgb over(QRgb top, QRgb bottom) {
    const QRgb left = 255 - (top >> 24);
    if (left == 0)
        return top;
    const auto fadePair = [left](QRgb pair) {
        const QRgb product = (pair & 0xff00ff) * left;
        return (product + (product >> 8 & 0xff00ff) + 0x800080) >> 8 & 0xff00ff;
    };
    return top + (fadePair(bottom) | fadePair(bottom >> 8) << 8);
}

/// Only for a number that is well within an int.
int nearest(double value) {
    constexpr int bias = 1 << 20; // Makes truncating the same as rounding down, at a fraction of the cost.
    return int(value + (bias + 0.5)) - bias;
}

class Canvas {
public:
    Canvas(StampImages& images, QSize size, bool isReduced) : images_(images), size_(size), isReduced_(isReduced) {}

    void draw(const LevelLayer& layer, const Affine& toCanvas) {
        const Rect frame{{}, {double(size_.width()), double(size_.height())}};
        const Affine fromLayer = toCanvas * layer.transform;
        const Color tint = layer.tint.withAlpha(toByte(layer.tint.alpha / 255.0 * layer.opacity));
        std::unordered_map<std::uint32_t, Brush> brushes;
        layer.forEachNear(toCanvas.inverted().mapBounds(frame), [&](const Placement& placement) {
            auto found = brushes.find(placement.stamp);
            if (found == brushes.end())
                found = brushes.emplace(placement.stamp, brushOf(layer.stamps[placement.stamp], fromLayer, tint)).first;
            Brush& brush = found->second;
            const Vec2 place = fromLayer.map(placement.position());
            const Rect box{brush.bounds.min + place, brush.bounds.max + place};
            if (!box.intersects(frame))
                return;
            if (canSnap(brush, box))
                drawSnapped(brush, box);
            else
                drawFreely(brush, place, box.intersected(frame));
        });
    }

    QImage finish() { return std::move(image_); }

private:
    /// A stamp as it is on this canvas.
    struct Brush {
        const Stamp* stamp;
        Affine transform;
        Rect bounds;
        Color tint;
        bool keepsAxes;
        /// Snapping gives it one of two widths and one of two heights. The index holds whether each is odd.
        std::array<QImage, 4> snapped;
    };

    static Brush brushOf(const Stamp& stamp, Affine fromLayer, Color tint) {
        fromLayer.origin = {};
        const Affine map = fromLayer * stamp.transform;
        return {.stamp = &stamp,
                .transform = map,
                .bounds = stamp.image.isNull() || map.determinant() == 0 ? Rect() : map.mapBounds(stamp.imageRect()),
                .tint = multiplied(stamp.tint, tint),
                .keepsAxes = (map.xAxis.y == 0 && map.yAxis.x == 0) || (map.xAxis.x == 0 && map.yAxis.y == 0)};
    }

    bool canSnap(const Brush& brush, const Rect& box) const {
        if (isReduced_)
            return box.longestSide() <= (brush.keepsAxes ? largestScaledCopy : largestSpeck);
        if (!brush.keepsAxes || box.longestSide() > limits::side)
            return false;
        const Affine& map = brush.transform;
        const Vec2 scale{length(map.xAxis), length(map.yAxis)};
        if (scale != Vec2{1, 1})
            return !brush.stamp->smooth && scale == roundedTo(scale, 1) && box.longestSide() <= largestScaledCopy;
        // Tiled too moves a picture to the nearest pixel only if it is not turned.
        return (map.xAxis.x == 1 && map.yAxis.y == 1) || !brush.stamp->smooth || box.min == roundedTo(box.min, 1);
    }

    /// Tiles that meet share the line that their sides are rounded to, so no seam opens at any reduction.
    void drawSnapped(Brush& brush, const Rect& box) {
        const int left = nearest(box.min.x);
        const int top = nearest(box.min.y);
        const QSize size(nearest(box.max.x) - left, nearest(box.max.y) - top);
        if (size.isEmpty())
            return;
        QImage& source = brush.snapped[size.width() % 2 + size.height() % 2 * 2];
        if (source.size() != size)
            source = images_.get(brush.stamp->image, brush.tint, brush.keepsAxes ? brush.transform : Affine(), size);
        blend(source, left, top);
    }

    void drawFreely(const Brush& brush, Vec2 place, const Rect& shown) {
        const QImage& image = brush.stamp->image;
        const auto reducedSide = [&](int side, Vec2 axis) {
            return isReduced_ ? int(std::clamp(std::ceil(side * length(axis)), 1.0, double(side))) : side;
        };
        const QSize size(reducedSide(image.width(), brush.transform.xAxis),
                         reducedSide(image.height(), brush.transform.yAxis));
        const Vec2 restored{double(image.width()) / size.width(), double(image.height()) / size.height()};
        const QRect area = QRectF(shown.min.x, shown.min.y, shown.size().x, shown.size().y).toAlignedRect();
        if (area.isEmpty())
            return;

        // Onto 32-bit pixels, Qt would interpolate in only 16 steps.
        const bool smooth = brush.stamp->smooth || size != image.size();
        QImage drawn = clearImage(area.size(), smooth ? QImage::Format_RGBA64_Premultiplied : image.format());
        QPainter painter(&drawn);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, smooth);
        painter.setTransform(toQTransform(Affine::translation(place - Vec2{double(area.x()), double(area.y())}) *
                                          brush.transform * Affine::scaling(restored)));
        painter.drawImage(QRectF({}, size), images_.get(image, brush.tint, {}, size));
        painter.end();
        blend(std::move(drawn).convertToFormat(image.format()), area.x(), area.y());
    }

    void blend(const QImage& source, int left, int top) {
        if (!pixels_) {
            image_ = clearImage(size_);
            pixels_ = writableRowOf(image_, 0).data();
        }
        const auto* const from = reinterpret_cast<const QRgb*>(source.constBits());
        const QSize size = source.size();
        const int right = std::min(left + size.width(), size_.width());
        const int bottom = std::min(top + size.height(), size_.height());
        for (qsizetype y = std::max(top, 0); y < bottom; ++y)
            for (qsizetype x = std::max(left, 0); x < right; ++x) {
                QRgb& pixel = pixels_[y * size_.width() + x];
                pixel = over(from[(y - top) * size.width() + (x - left)], pixel);
            }
    }

    StampImages& images_;
    QSize size_;
    bool isReduced_;
    QImage image_;
    QRgb* pixels_ = nullptr;
};

} // namespace

QImage PiecePainter::paint(Vec2 corner, int reduction, QSize size) const {
    Canvas canvas(images_, size, reduction > 1);
    for (const LevelLayer& layer : level_.layers)
        if (layer.visible)
            canvas.draw(layer, Affine::scaling(1.0 / reduction) * Affine::translation(-corner));
    return canvas.finish();
}

} // namespace gloam

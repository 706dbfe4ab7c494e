#include "editor/viewport/overlay.h"

#include "editor/window/theme.h"

namespace gloam {

void Overlay::path(std::span<const Vec2> points, bool closed, Color color, double width) {
    const auto stroke = [&](double strokeWidth, Color strokeColor) {
        for (size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i)
            canvas_.line(toScreen_.map(points[i]), toScreen_.map(points[(i + 1) % points.size()]),
                         strokeWidth * camera_.pixelRatio(), strokeColor);
    };
    if (color.alpha == 255)
        stroke(width + 2, overlayColor::halo);
    stroke(width, color);
}

void Overlay::dashedLine(Vec2 from, Vec2 to, Color color) {
    const int dashes = int(std::clamp(distance(from, to) / camera_.sceneLength(9), 1.0, 400.0));
    for (int i = 0; i < dashes; ++i)
        line(lerp(from, to, double(i) / dashes), lerp(from, to, (i + 0.5) / dashes), color);
}

void Overlay::circle(const Circle& circle, Color color) {
    path(ringOf(circle, camera_.sceneLength(0.2)), true, color);
}

void Overlay::box(const Rect& area, Color color) {
    canvas_.fill(toScreen_.mapBounds(area), color.withAlpha(28));
    path(area.corners(), true, color, 1);
}

void Overlay::knob(Vec2 at, Knob shape, Color color) {
    const Vec2 center = roundedTo(toScreen_.map(at), 1);
    const auto fill = [&](double points, Color fillColor) {
        const double radius = points * camera_.pixelRatio();
        if (shape == Knob::Square) {
            canvas_.fill(Rect::around(center, std::round(radius)), fillColor);
            return;
        }
        const Ring rim = ringOf(Circle{center, radius - 0.5}, 0.05);
        canvas_.fillConvex(rim, fillColor);
        forEachSide(rim, [&](Vec2 from, Vec2 to) { canvas_.line(from, to, 1, fillColor); });
    };
    const double size = shape == Knob::Square ? 3 : shape == Knob::Round ? 4 : shape == Knob::Small ? 2.5 : 1.5;
    if (!canvas_.area().grown(16).contains(center))
        return;
    fill(size + 1.2, overlayColor::halo.withAlpha(255));
    fill(size, color);
}

void Overlay::icon(Vec2 at, const QString& name, double size) {
    static QHash<std::pair<QString, int>, QImage> images;
    const int side = qRound(size * camera_.pixelRatio());
    QImage& image = images[{name, side}];
    if (image.isNull())
        image = themeIcon(name).pixmap(QSize(side, side), 1).toImage();
    canvas_.image(image, Affine::translation(roundedTo(toScreen_.map(at) - Vec2{0.5, 0.5} * side, 1)));
}

void Overlay::grid(const Rect& area, double spacing) {
    while (spacing < camera_.sceneLength(8))
        spacing *= 2;
    const Rect visible = area.intersected(camera_.visibleArea());
    if (visible.isEmpty())
        return;
    const Rect screen = toScreen_.mapBounds(visible);
    constexpr Color color = Color::rgb(0xc8d0e8, 44);
    for (auto i = qint64(std::ceil(visible.min.x / spacing)); double(i) * spacing <= visible.max.x; ++i) {
        const double x = std::round(toScreen_.map({double(i) * spacing, 0}).x);
        canvas_.fill({{x, screen.min.y}, {x + 1, screen.max.y}}, color);
    }
    for (auto i = qint64(std::ceil(visible.min.y / spacing)); double(i) * spacing <= visible.max.y; ++i) {
        const double y = std::round(toScreen_.map({0, double(i) * spacing}).y);
        canvas_.fill({{screen.min.x, y}, {screen.max.x, y + 1}}, color);
    }
}

} // namespace gloam

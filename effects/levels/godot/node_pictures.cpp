#include "effects/levels/godot/node_pictures.h"

#include "effects/levels/reading/omissions.h"
#include "effects/levels/reading/stamping.h"

#include <QPainter>

namespace gloam::godot {
namespace {

QImage spriteImage(Project& project, const Properties& sprite, bool repeats) {
    LevelBuilder& builder = project.builder();
    QImage image = project.texture(sprite.find("texture"));
    if (image.isNull())
        return image;
    QRect region = sprite.flag("region_enabled") ? pixelsOf(sprite.rect("region_rect")) : image.rect();
    if (repeats && !region.isEmpty() && !image.rect().contains(region)) {
        const auto wrapped = [](int value, int period) { return (value % period + period) % period; };
        region.moveTo(wrapped(region.x(), image.width()), wrapped(region.y(), image.height()));
        image = repeated(builder, image, {region.right() + 1.0, region.bottom() + 1.0});
    }
    const int columns = std::max(sprite.whole("hframes", 1), 1);
    const int rows = std::max(sprite.whole("vframes", 1), 1);
    const int frame = std::max(sprite.whole("frame"), 0);
    const QSize size(region.width() / columns, region.height() / rows);
    const QPoint corner(frame % columns * size.width(), frame / columns % rows * size.height());
    return builder.cut(image, {region.topLeft() + corner, size});
}

QImage animatedImage(Project& project, const Properties& sprite) {
    const Value* sheet = sprite.find("sprite_frames");
    const Value* animations = sheet ? project.propertiesOf(*sheet).find("animations") : nullptr;
    if (!animations)
        return {};
    const QString wanted = sprite.find("animation") ? sprite.text("animation") : "default";
    for (const Value& animation : animations->items) {
        const Value* name = animation.find("name");
        const Value* frames = animation.find("frames");
        if (!name || QString::fromUtf8(name->text) != wanted || !frames || frames->items.empty())
            continue;
        if (frames->items.size() > 1)
            project.builder().omit(omitted::animation());
        return project.texture(frames->items[size_t(sprite.whole("frame")) % frames->items.size()].find("texture"));
    }
    return {};
}

Stamp placed(const QImage& image, const Properties& sprite) {
    const Vec2 half = sizeOf(image) / 2;
    const Vec2 center = sprite.vector("offset") + (sprite.flag("centered", true) ? Vec2() : half);
    return {image, Affine::translation(center) * flipping(sprite.flag("flip_h"), sprite.flag("flip_v")) *
                       Affine::translation(-half)};
}

Stamp polygonStamp(LevelBuilder& builder, const Properties& polygon) {
    if (polygon.find("texture") || polygon.flag("invert_enabled")) {
        builder.omit(Text::tr("Polygon2D nodes that are textured or inverted are not shown."));
        return {};
    }
    const Ring ring = transformed(polygon.points("polygon"), Affine::translation(polygon.vector("offset")));
    if (ring.size() < 3)
        return {};
    const Rect bounds = boundsOf(ring).grown(1);
    const Vec2 corner = roundedTo(bounds.min, 1);
    QPolygonF points;
    for (const Vec2 point : ring)
        points.append({point.x - corner.x, point.y - corner.y});
    QImage image = builder.newImage(bounds.size());
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon(points);
    painter.end();
    return {image, Affine::translation(corner), polygon.color("color")};
}

} // namespace

Stamp pictureOf(Project& project, const Node& node, bool repeats) {
    const Properties& properties = node.properties;
    if (node.type == "Sprite2D")
        return placed(spriteImage(project, properties, repeats), properties);
    if (node.type == "AnimatedSprite2D")
        return placed(animatedImage(project, properties), properties);
    if (node.type == "Polygon2D")
        return polygonStamp(project.builder(), properties);
    if (node.type != "ColorRect")
        return {};
    const Vec2 size{properties.number("offset_right") - properties.number("offset_left"),
                    properties.number("offset_bottom") - properties.number("offset_top")};
    return size.x > 0 && size.y > 0 ? colorStamp(properties.color("color"), {{}, size}) : Stamp();
}

} // namespace gloam::godot

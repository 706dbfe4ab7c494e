#include "effects/levels/godot/tile_set.h"

#include "effects/levels/godot/node_shapes.h"
#include "effects/levels/reading/omissions.h"
#include "effects/levels/reading/stamping.h"

#include <QFileInfo>

namespace gloam::godot {
namespace {

enum Layout { Stacked, StackedOffset, StairsRight, StairsDown, DiamondRight, DiamondDown };

/// In cells, where every other row is set off by half a cell.
Vec2 laidOut(int layout, int x, int y) {
    switch (layout) {
    case StackedOffset: return {x + (~y & 1) / 2.0, double(y)};
    case StairsRight: return {x + y / 2.0, double(y)};
    case StairsDown: return {x / 2.0, double(x + 2 * y)};
    case DiamondRight: return {(x + y) / 2.0, double(y - x)};
    case DiamondDown: return {(x - y) / 2.0, double(x + y)};
    default: return {x + (y & 1) / 2.0, double(y)};
    }
}

/// The layout that does with rows what this one does with columns.
int transposedLayout(int layout) {
    return layout >= StairsRight ? layout ^ 1 : layout;
}

} // namespace

Affine TileId::flips() const {
    return flipping(variant >> 12 & 1, variant >> 13 & 1, variant >> 14 & 1);
}

TileSet::TileSet(Project& project, const Value& reference)
    : project_(project),
      properties_(project.propertiesOf(reference)),
      name_(QFileInfo(project.follow(reference).file).completeBaseName()),
      size_(properties_.vector("tile_size", {16, 16})),
      shape_(CellShape(properties_.whole("tile_shape") & 3)),
      layout_(properties_.whole("tile_layout")),
      offsetsColumns_(properties_.flag("tile_offset_axis")) {
    if (name_.isEmpty() && !reference.items.empty())
        name_ = QString::fromUtf8(reference.items.front().text);
}

Vec2 TileSet::centerOf(QPoint cell) const {
    Vec2 place{double(cell.x()), double(cell.y())};
    if (shape_ != CellShape::Square) {
        place = offsetsColumns_ ? laidOut(transposedLayout(layout_), cell.y(), cell.x())
                                : laidOut(layout_, cell.x(), cell.y());
        place.y *= shape_ == CellShape::Isometric ? 0.5 : shape_ == CellShape::Hexagon ? 0.75 : 1;
        if (offsetsColumns_)
            std::swap(place.x, place.y);
    }
    return {(place.x + 0.5) * size_.x, (place.y + 0.5) * size_.y};
}

Ring TileSet::cellOutline() const {
    if (shape_ == CellShape::Isometric)
        return {{0, -0.5}, {0.5, 0}, {0, 0.5}, {-0.5, 0}};
    if (shape_ != CellShape::Hexagon)
        return ringOf(Rect::around({}, 0.5));
    return transformed(Ring{{0, -0.5}, {0.5, -0.25}, {0.5, 0.25}, {0, 0.5}, {-0.5, 0.25}, {-0.5, -0.25}},
                       Affine::rotation(offsetsColumns_ ? 90 : 0));
}

const Properties* TileSet::sourceOf(TileId id) const {
    const Value* source = properties_.find("sources/" + QByteArray::number(id.source));
    return source ? &project_.propertiesOf(*source) : nullptr;
}

bool TileSet::hasScenes() const {
    return std::ranges::any_of(properties_.under("sources/").values, [&](const auto& source) {
        return source.second && project_.follow(*source.second).type == "TileSetScenesCollectionSource";
    });
}

const Value* TileSet::sceneOf(TileId id) const {
    const Properties* source = sourceOf(id);
    return source ? source->find("scenes/" + QByteArray::number(id.alternative()) + "/scene") : nullptr;
}

/// Where a tile has both, its occlusion polygons are what its author meant to block light.
Shape TileSet::collisionOf(const Properties& data, const Properties& layer) const {
    Shape rings;
    if (layer.flag("occlusion_enabled", true))
        for (const auto& [key, value] : data.under("occlusion_layer_").values)
            if (value && key.endsWith("/polygon"))
                std::ranges::move(occluderShapeOf(project_, *value), std::back_inserter(rings));
    if (!rings.empty() || !layer.flag("collision_enabled", true))
        return rings;
    const Properties physics = data.under("physics_layer_");
    for (const auto& [key, value] : physics.values)
        if (key.endsWith("/points"))
            std::ranges::move(project_.builder().solidOf(physics.points(key)), std::back_inserter(rings));
    return rings;
}

TileSet::Tile TileSet::tile(TileId id, const Properties& layer) const {
    LevelBuilder& builder = project_.builder();
    const Properties* source = sourceOf(id);
    const QByteArray place = QByteArray::number(id.atlasX) + ':' + QByteArray::number(id.atlasY) + '/';
    const QByteArray alternative = place + QByteArray::number(id.alternative());
    if (!source || !source->find(alternative)) {
        if (!sceneOf(id))
            builder.omit(omitted::unknownTiles());
        return {};
    }
    const Properties data = source->under(alternative + '/');
    if (source->find(place + "animation_frame_1/duration"))
        builder.omit(omitted::animation());
    if (data.find("material"))
        builder.omit(omitted::shaders());

    const Vec2 gap = source->vector("separation");
    const Affine steps = Affine::scaling(source->vector("texture_region_size", {16, 16}) + gap);
    const Vec2 corner = source->vector("margins") + steps.map({double(id.atlasX), double(id.atlasY)});
    const Vec2 cells = source->vector(place + "size_in_atlas", {1, 1});
    const QImage image =
        builder.cut(project_.texture(source->find("texture")), pixelsOf({corner, corner + steps.map(cells) - gap}));

    Stamp stamp{.image = image,
                .transform = id.flips() * Affine::translation(-data.vector("texture_origin")) *
                             flipping(data.flag("flip_h"), data.flag("flip_v"), data.flag("transpose")) *
                             Affine::translation(-sizeOf(image) / 2),
                .tint = data.color("modulate"),
                .key = tileKey(name_, QString("%1/%2/%3").arg(id.source).arg(id.atlasX).arg(id.atlasY)),
                .footprint = transformed(Shape{cellOutline()}, Affine::scaling(size_)),
                .collision = transformed(collisionOf(data, layer), id.flips())};
    if (shape_ == CellShape::Square && cells != Vec2{1, 1} && !image.isNull())
        stamp.footprint = stamp.pictureOutline();
    return {std::move(stamp), data.whole("z_index"), data.number("y_sort_origin")};
}

} // namespace gloam::godot

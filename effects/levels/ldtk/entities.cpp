#include "effects/levels/ldtk/entities.h"

#include "effects/levels/reading/omissions.h"
#include "effects/levels/reading/round_shapes.h"
#include "effects/levels/reading/stamping.h"

namespace gloam::ldtk {
namespace {

/// A tile fitted to an entity's box, in the way that its definition asks for.
Stamp fitted(LevelBuilder& builder, QImage tile, const Json& definition, const Rect& box, Vec2 pivot) {
    const QString mode = textIn(definition, "tileRenderMode");
    const std::vector<Json> borders = listIn(definition, "nineSliceBorders"); // Up, right, down, left.
    if (mode == "Repeat") {
        tile = repeated(builder, tile, box.size());
    } else if (mode == "NineSlice" && borders.size() == 4) {
        const auto side = [&](size_t index) { return int(saneNumber(borders[index])); };
        tile = nineSliced(builder, tile, {side(3), side(0), side(1), side(2)}, box.size(), true);
    }

    Vec2 scale{box.size().x / tile.width(), box.size().y / tile.height()};
    if (mode == "FitInside")
        scale.x = scale.y = std::min(scale.x, scale.y);
    else if (mode == "Cover")
        scale.x = scale.y = std::max(scale.x, scale.y);
    else if (mode.startsWith("FullSize"))
        scale = {1, 1};
    if (mode == "Cover" || mode == "FullSizeCropped") {
        const QSize kept = tile.size().boundedTo(QSizeF(box.size().x / scale.x, box.size().y / scale.y).toSize());
        const QSize spare = tile.size() - kept;
        tile = builder.cut(tile, {QPointF(spare.width() * pivot.x, spare.height() * pivot.y).toPoint(), kept});
    }
    return {.image = tile,
            .transform =
                Affine::placement(box.at(pivot), 0, scale) * Affine::translation(-Rect{{}, sizeOf(tile)}.at(pivot)),
            .tint = noTint.withAlpha(toByte(numberIn(definition, "tileOpacity", 1)))};
}

} // namespace

void readEntity(LevelBuilder& builder, const Definitions& definitions, const Json& entity, LevelLayer& layer) {
    const Json definition = definitions.find(entity.require("defUid"));
    const Vec2 size = vectorIn(entity, "width", "height");
    const Vec2 pivot = Rect{{}, {1, 1}}.nearestTo(pairIn(entity, "__pivot"));
    const Vec2 corner = pairIn(entity, "px") - Rect{{}, size}.at(pivot);
    const Rect box = Rect::between(corner, corner + size);
    const bool isRound = textIn(definition, "renderMode") == "Ellipse";
    LevelThing thing{.id = textIn(entity, "iid"),
                     .className = entity.require("__identifier").string(),
                     .layer = layer.name,
                     .position = layer.transform.map(box.center()),
                     .outline = builder.solidOf(transformed(isRound ? ellipseIn(box) : ringOf(box), layer.transform))};

    for (const Json& field : listIn(entity, "fieldInstances")) {
        const std::optional<Json> value = field.find("__value");
        if (textIn(field, "__identifier").toLower() == "name" && value && value->type() == JsonType::String)
            thing.name = value->string();
        else
            builder.omit(omitted::properties());
    }
    if (thing.id.isEmpty())
        thing.id = layer.name + '/' + thing.className;

    const std::optional<Json> tile = memberOf(entity, "__tile");
    if (const QImage image = tile ? definitions.pictureOf(*tile) : QImage(); !image.isNull() && !thing.outline.empty())
        layer.addSprite(fitted(builder, image, definition, box, pivot));
    builder.add(std::move(thing));
}

} // namespace gloam::ldtk

#include "effects/levels/ldtk/layers.h"

#include "effects/levels/ldtk/entities.h"
#include "effects/levels/reading/omissions.h"
#include "effects/levels/reading/stamping.h"

#include <ranges>

namespace gloam::ldtk {
namespace {

class LevelReader {
public:
    LevelReader(LevelBuilder& builder, const QString& projectFile)
        : builder_(builder), definitions_(builder, projectFile) {}

    void read(const Json& level) {
        builder_.setBounds({{}, vectorIn(level, "pxWid", "pxHei")});
        builder_.level.background = colorIn(level, "__bgColor");
        if (const QString path = textIn(level, "bgRelPath"); !path.isEmpty())
            readBackground(level, definitions_.image(path));
        const std::vector<Json> layers = listIn(level, "layerInstances");
        for (const Json& layer : layers | std::views::reverse)
            readLayer(layer);
    }

private:
    void readBackground(const Json& level, const QImage& image) {
        LevelLayer& layer = builder_.level.layers.emplace_back(LevelLayer{.name = "Background image"});
        const std::optional<Json> fit = memberOf(level, "__bgPos");
        const Rect& bounds = builder_.level.bounds;
        if (textIn(level, "bgPos") == "Repeat" || !fit) {
            const Vec2 corner = Rect{{}, bounds.size() - sizeOf(image)}.at(vectorIn(level, "bgPivotX", "bgPivotY"));
            addRepeating(builder_, layer, {image, Affine::translation(roundedTo(corner, 1))}, bounds, true, true);
            return;
        }
        // The crop takes off only what would lie outside the level.
        const std::vector<Json> crop = listIn(*fit, "cropRect");
        const Vec2 skipped = crop.size() == 4 ? Vec2{saneNumber(crop[0]), saneNumber(crop[1])} : Vec2();
        layer.addSprite({image, Affine::placement(pairIn(*fit, "topLeftPx"), 0, pairIn(*fit, "scale")) *
                                    Affine::translation(-skipped)});
    }

    void readLayer(const Json& instance) {
        const Json definition = definitions_.find(instance.require("layerDefUid"));
        LevelLayer layer{.name = instance.require("__identifier").string(),
                         .visible = flagIn(instance, "visible", true),
                         .opacity = numberIn(instance, "__opacity", 1),
                         .transform = Affine::translation(vectorIn(instance, "__pxTotalOffsetX", "__pxTotalOffsetY"))};
        if (vectorIn(definition, "parallaxFactorX", "parallaxFactorY") != Vec2())
            builder_.omit(omitted::parallax());

        const std::optional<Json> tileset = memberOf(instance, "__tilesetDefUid");
        if (textIn(instance, "__type") == "IntGrid") {
            LevelLayer values = layer;
            values.visible = layer.visible && (!tileset || listIn(definition, "autoRuleGroups").empty());
            readValues(instance, definition, values);
            builder_.level.layers.push_back(std::move(values));
        }
        if (tileset)
            readTiles(instance, definitions_.find(*tileset), layer);
        for (const Json& entity : listIn(instance, "entityInstances"))
            readEntity(builder_, definitions_, entity, layer);
        if (tileset || textIn(instance, "__type") == "Entities")
            builder_.level.layers.push_back(std::move(layer));
    }

    void readValues(const Json& instance, const Json& definition, LevelLayer& layer) {
        const double side = numberIn(instance, "__gridSize");
        const qint64 columns = wholeIn(instance, "__cWid");
        const qint64 needed = columns * wholeIn(instance, "__cHei");
        const Json cells = instance.require("intGridCsv").array();
        if (qint64(cells.size()) != needed || columns < 0)
            cells.fail(Text::tr("the layer \"%1\" is damaged: it has %2 cells where its size needs %3")
                           .arg(layer.name, QString::number(cells.size()), QString::number(needed)));
        builder_.countCells(double(needed));

        layer.content = LayerContent::Values;
        TilePlacer placer(layer);
        for (qint64 index = 0; const Json cell : cells) {
            const qint64 row = index / columns;
            const qint64 column = index++ % columns;
            if (const int value = int(saneNumber(cell)); value != 0)
                placer.place(value, Vec2{double(column), double(row)} * side,
                             [&] { return stampOfValue(value, definition, layer.name, side); });
        }
    }

    static Stamp stampOfValue(int value, const Json& definition, const QString& layerName, double side) {
        const Rect cell = Rect::between({}, {side, side});
        Stamp stamp;
        for (const Json& described : listIn(definition, "intGridValues"))
            if (wholeIn(described, "value") == value) {
                stamp = colorStamp(colorIn(described, "color"), cell);
                stamp.label = textIn(described, "identifier");
            }
        stamp.key = "value:" + layerName + ':' + QString::number(value);
        stamp.footprint = {ringOf(cell)};
        if (stamp.label.isEmpty())
            stamp.label = QString::number(value);
        return stamp;
    }

    void readTiles(const Json& instance, const Json& tileset, LevelLayer& layer) {
        layer.content = LayerContent::Tiles;
        const int side = wholeIn(tileset, "tileGridSize");
        const Rect cell = Rect::between({}, {double(side), double(side)});
        TilePlacer placer(layer);
        for (const char* list : {"autoLayerTiles", "gridTiles"})
            for (const Json& tile : listIn(instance, list)) {
                builder_.countCells(1);
                const int id = wholeIn(tile, "t");
                const int flips = wholeIn(tile, "f") & 3;
                const std::uint8_t alpha = toByte(numberIn(tile, "a", 1));
                placer.place(std::uint64_t(id) << 10 | alpha << 2 | flips, pairIn(tile, "px"), [&] {
                    const Vec2 source = pairIn(tile, "src");
                    return Stamp{.image = builder_.cut(definitions_.sheetOf(tileset),
                                                       {int(source.x), int(source.y), side, side}),
                                 .transform = flipping(flips & 1, flips & 2).about(cell.center()),
                                 .tint = noTint.withAlpha(alpha),
                                 .key = tileKey(textIn(tileset, "identifier"), QString::number(id)),
                                 .footprint = {ringOf(cell)}};
                });
            }
    }

    LevelBuilder& builder_;
    Definitions definitions_;
};

} // namespace

void readLayers(LevelBuilder& builder, const QString& projectFile, const Json& level) {
    LevelReader(builder, projectFile).read(level);
}

} // namespace gloam::ldtk

#include "effects/levels/gamemaker/tile_layer.h"

#include "effects/levels/reading/omissions.h"
#include "effects/levels/reading/stamping.h"

namespace gloam::gamemaker {
namespace {

constexpr std::uint32_t indexBits = (1 << 19) - 1;

/// When compressed, −n repeats the next value n times, and +n is followed by n values.
std::vector<std::uint32_t> cellsOf(const Json& tiles, size_t count, const QString& layerName) {
    const std::optional<Json> compressed = memberOf(tiles, "TileCompressedData");
    const Json list = (compressed ? *compressed : tiles.require("TileSerialiseData")).array();
    const auto fail = [&](const QString& cause) {
        list.fail(Text::tr("the layer \"%1\" is damaged: %2").arg(layerName, cause));
    };
    std::vector<std::uint32_t> cells;
    for (auto next = list.begin(); next != list.end();) {
        qint64 run = 1;
        if (compressed) {
            run = std::int32_t(bitsOf(*next));
            ++next;
        }
        if (size_t(std::abs(run)) > count - cells.size())
            fail(Text::tr("its data inflates past its stated size of %1 tiles").arg(count));
        for (qint64 values = run < 0 ? 1 : run; values > 0 && next != list.end(); --values, ++next)
            cells.insert(cells.end(), size_t(run < 0 ? -run : 1), bitsOf(*next));
    }
    if (cells.size() != count)
        fail(Text::tr("it has %1 tiles where its size needs %2").arg(cells.size()).arg(count));
    return cells;
}

Stamp stampOf(LevelBuilder& builder, const Json& tileset, const QImage& sheet, std::uint32_t code) {
    const auto sizeIn = [&](const char* x, const char* y) { return QSize(wholeIn(tileset, x), wholeIn(tileset, y)); };
    const QSize size = sizeIn("tileWidth", "tileHeight");
    const QSize margin = sizeIn("tilexoff", "tileyoff").expandedTo({0, 0});
    const QSize gap = sizeIn("tilehsep", "tilevsep").expandedTo({0, 0});
    const QSize step = (size + gap).expandedTo({1, 1});
    const QSize room = sheet.size() - margin + gap;
    const int columns = room.width() / step.width();
    const int index = int(code & indexBits);
    const Rect cell = Rect::between({}, vectorIn(tileset, "tileWidth", "tileHeight"));
    const auto flag = [code](int bit) { return (code >> bit & 1) != 0; };

    Stamp stamp{.transform = (Affine::rotation(flag(30) ? 90 : 0) * flipping(flag(28), flag(29))).about(cell.center()),
                .key = tileKey(textIn(tileset, "name"), QString::number(index)),
                .footprint = {ringOf(cell)}};
    if (columns > 0 && index / columns * qint64(step.height()) < room.height())
        stamp.image = builder.cut(sheet, {QPoint(margin.width() + index % columns * step.width(),
                                                 margin.height() + index / columns * step.height()),
                                          size});
    else
        builder.omit(omitted::unknownTiles());
    return stamp;
}

} // namespace

void readTileLayer(LevelBuilder& builder, const Resources& resources, const Json& source, LevelLayer& layer) {
    const std::optional<Resources::Resource> tileset = resources.follow(source, "tilesetId");
    if (!tileset)
        return;
    const std::optional<Resources::Resource> sprite = resources.follow(tileset->json, "spriteId");
    const QImage sheet = sprite ? resources.frameOf(*sprite, 0) : QImage();
    if (!listIn(tileset->json, "tileAnimationFrames").empty())
        builder.omit(omitted::animation());

    const Json tiles = source.require("tiles");
    const int columns = std::max(wholeIn(tiles, "SerialiseWidth"), 0);
    const int rows = std::max(wholeIn(tiles, "SerialiseHeight"), 0);
    builder.countCells(double(columns) * rows);
    const std::vector<std::uint32_t> cells = cellsOf(tiles, size_t(columns) * size_t(rows), layer.name);

    layer.content = LayerContent::Tiles;
    layer.transform = Affine::translation(vectorIn(source, "x", "y"));
    const Vec2 size = vectorIn(tileset->json, "tileWidth", "tileHeight");
    TilePlacer placer(layer);
    auto next = cells.begin();
    for (int y = 0; y < rows; ++y)
        for (int x = 0; x < columns; ++x)
            if (const std::uint32_t code = *next++; (code & indexBits) != 0)
                placer.place(code, {x * size.x, y * size.y},
                             [&] { return stampOf(builder, tileset->json, sheet, code); });
}

} // namespace gloam::gamemaker

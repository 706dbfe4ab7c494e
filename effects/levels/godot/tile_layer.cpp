#include "effects/levels/godot/tile_layer.h"

#include "effects/levels/godot/tile_set.h"
#include "effects/levels/reading/stamping.h"

#include <QtEndian>

#include <bit>

namespace gloam::godot {
namespace {

struct Cell {
    QPoint place;
    TileId tile;
};

/// TileMapLayer has bytes, in base64 or as numbers. TileMap has the same bytes as 32-bit numbers.
QByteArray bytesOf(const Value& data) {
    if (!data.items.empty()) {
        auto decoded = QByteArray::fromBase64Encoding(data.items.front().text, QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded)
            data.fail(Text::tr("the tile data is damaged: it is not base64"));
        return *decoded;
    }
    QByteArray bytes;
    const int width = data.text == "PackedByteArray" ? 1 : 4;
    for (const double number : data.numbers) {
        if (!(std::abs(number) <= UINT32_MAX))
            data.fail(Text::tr("the tile data is damaged: a number does not fit in 32 bits"));
        for (int i = 0; i < width; ++i)
            bytes.append(char(qint64(number) >> 8 * i));
    }
    return bytes;
}

std::vector<Cell> cellsOf(const Properties& node) {
    constexpr qsizetype cellBytes = 12;
    const Value* current = node.find("tile_map_data");
    const Value* data = current ? current : node.find("tile_data");
    const QByteArray bytes = data && node.flag("enabled", true) ? bytesOf(*data) : QByteArray();
    if (bytes.isEmpty())
        return {};
    const qsizetype start = current ? 2 : 0; // After the version of the layout.
    if (bytes.size() % cellBytes != start)
        data->fail(Text::tr("the tile data is damaged: it ends in the middle of a cell"));
    if (current && qFromLittleEndian<std::uint16_t>(bytes.constData()) != 0)
        data->fail(Text::tr("the tile data is laid out in a way that is unknown"));

    std::vector<Cell> cells;
    for (qsizetype at = start; at < bytes.size(); at += cellBytes) {
        std::array<std::uint16_t, 6> words{};
        qFromLittleEndian<std::uint16_t>(bytes.constData() + at, words.size(), words.data());
        cells.push_back({{std::int16_t(words[0]), std::int16_t(words[1])}, {words[2], words[3], words[4], words[5]}});
    }
    return cells;
}

/// Godot draws a layer in blocks, from the top and then from the right, and in each block column by column.
/// A layer that sorts by y has a block for each height.
struct Rank {
    int z;
    float blockY;
    float blockX;
    int x;
    int y;

    friend auto operator<=>(const Rank&, const Rank&) = default;
};

} // namespace

std::vector<SceneTile> sceneTilesOf(Project& project, const Properties& node) {
    std::vector<SceneTile> tiles;
    if (!node.find("tile_set"))
        return tiles;
    if (const TileSet set(project, *node.find("tile_set")); set.hasScenes())
        for (const Cell& cell : cellsOf(node))
            // A scene has no place in an atlas, and its number is never 0.
            if (cell.tile.atlasX == 0 && cell.tile.atlasY == 0 && cell.tile.alternative() != 0)
                if (const Value* scene = set.sceneOf(cell.tile))
                    tiles.push_back({cell.place, set.centerOf(cell.place), scene});
    return tiles;
}

std::vector<Drawing> drawTiles(Project& project, const Properties& node, LevelLayer layer, bool smooth) {
    if (!node.find("tile_set"))
        return {};
    const TileSet set(project, *node.find("tile_set"));
    const std::vector<Cell> cells = cellsOf(node);
    project.builder().countCells(double(cells.size()));
    const bool sortsByY = node.flag("y_sort_enabled");
    const double ySortOrigin = node.number("y_sort_origin");
    const int across = sortsByY && node.flag("x_draw_order_reversed") ? -1 : 1;
    const double blockSide = std::max(node.whole("rendering_quadrant_size", 16), 1);

    layer.content = LayerContent::Tiles;
    TilePlacer placer(layer);
    std::vector<TileSet::Tile> tiles;
    std::vector<std::pair<Rank, Placement>> ranked;
    for (const Cell& cell : cells) {
        const Vec2 center = set.centerOf(cell.place);
        placer.place(std::bit_cast<std::uint64_t>(cell.tile), center, [&] {
            Stamp& stamp = tiles.emplace_back(set.tile(cell.tile, node)).stamp;
            stamp.smooth = smooth;
            return std::move(stamp);
        });
        const TileSet::Tile& tile = tiles[layer.placements.back().stamp];
        const Vec2 block = sortsByY ? Vec2{0, center.y + tile.ySortOrigin + ySortOrigin}
                                    : set.centerOf(QPoint(int(std::floor(cell.place.x() / blockSide)),
                                                          int(std::floor(cell.place.y() / blockSide))));
        ranked.emplace_back(Rank{tile.zIndex, float(block.y), float(-block.x), cell.place.x() * across, cell.place.y()},
                            layer.placements.back());
    }
    std::ranges::sort(ranked, [](const auto& a, const auto& b) { return a.first < b.first; });

    const auto source = std::make_shared<LevelLayer>(std::move(layer));
    std::vector<Drawing> drawings;
    for (size_t i = 0; i < ranked.size(); ++i) {
        const auto& [rank, placement] = ranked[i];
        source->placements[i] = placement;
        const double y = source->transform.map({0, sortsByY ? rank.blockY : 0}).y;
        if (drawings.empty() || drawings.back().z != rank.z || drawings.back().y != y)
            drawings.push_back({.source = source, .first = i, .z = rank.z, .y = y});
        else
            ++drawings.back().count;
    }
    return drawings;
}

} // namespace gloam::godot

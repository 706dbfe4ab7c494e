#include "effects/lighting/light_tiles.h"

#include "effects/lighting/encoding.h"
#include "effects/lighting/solver.h"

#include <mutex>

namespace gloam {

void LightTiles::update(const Request& request, const Progress& progress) {
    dropStaleTiles(request);
    std::vector<TileIndex> missing = grid_.tilesTouching(request.area);
    std::erase_if(missing, [&](TileIndex index) { return tiles_.contains(index); });

    std::mutex mutex;
    QHash<TileIndex, Tile> solved;
    const auto solve = [&](const Encoding& encoding, QImage Tile::* part) {
        const auto keep = [&](TileIndex index, const LinearTile& tile) {
            QImage image(tile.size, encoding.channels() == 4 ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
            encodeTile(tile, encoding, image.bits(), image.bytesPerLine());
            const std::scoped_lock lock(mutex);
            solved[index].*part = image;
        };
        Solver(request.frame, grid_, {encoding.pass}).solve(missing, keep, progress);
    };
    const LightStyle& style = request.frame.style;
    solve({.pass = request.pass, .range = style.range, .dithers = style.dithers}, &Tile::image);

    std::erase_if(missing, [&](TileIndex index) {
        bool isHazy = false;
        request.frame.forEachIn(Part::Lights, grid_.sceneAreaOf(index), [&](const FrameItem& item) {
            isHazy = isHazy || std::ranges::any_of(item.lights, [](const Light& light) { return light.haze > 0; });
        });
        return !isHazy || request.pass != Pass::Light;
    });
    solve({.pass = Pass::Haze, .dithers = style.dithers}, &Tile::haze);
    tiles_.insert(solved);
}

bool LightTiles::covers(const Request& request) const {
    return request.frame.isSameAs(last_.frame) && request.pass == last_.pass &&
           grid_ == LightGrid::over(request.frame.bounds, request.scale) &&
           std::ranges::all_of(grid_.tilesTouching(request.area),
                               [&](TileIndex index) { return tiles_.contains(index); });
}

void LightTiles::dropStaleTiles(const Request& request) {
    const LightGrid grid = LightGrid::over(request.frame.bounds, request.scale);
    if (grid != grid_ || request.frame.bounds != last_.frame.bounds || request.pass != last_.pass)
        tiles_.clear();
    grid_ = grid;

    const double tileLength = LightGrid::tileSide / request.scale;
    const Rect kept = request.area.grown(2 * tileLength);
    tiles_.removeIf([&](const auto& entry) { return !grid_.sceneAreaOf(entry.key()).intersects(kept); });
    if (!tiles_.isEmpty())
        for (const Rect& changed : changedLight(last_.frame, request.frame))
            for (const TileIndex index : grid_.tilesTouching(changed.intersected(kept.grown(tileLength))))
                tiles_.remove(index);
    last_ = request;
}

} // namespace gloam

#include "effects/lighting/light_tiles.h"

#include "effects/lighting/encoding.h"
#include "effects/lighting/solver.h"

#include <mutex>

namespace gloam {

void LightTiles::update(const Frame& frame, double scale, const Rect& area, const Progress& progress) {
    dropStaleTiles(frame, scale, area);
    std::vector<TileIndex> missing = grid_.tilesTouching(area);
    std::erase_if(missing, [&](TileIndex index) { return tiles_.contains(index); });

    std::mutex mutex;
    const auto keep = [&](TileIndex index, const LinearTile& tile) {
        QImage image(tile.size, formatOf(tile.pass));
        encodeTile(tile, image.bits(), image.bytesPerLine());
        const std::scoped_lock lock(mutex);
        tiles_.insert(index, image);
    };
    Solver(frame_, grid_, Pass::Light).solve(missing, keep, progress);
}

bool LightTiles::covers(const Frame& frame, double scale, const Rect& area) const {
    return frame.isSameAs(frame_) && grid_ == LightGrid::over(frame.bounds, scale) &&
           std::ranges::all_of(grid_.tilesTouching(area), [&](TileIndex index) { return tiles_.contains(index); });
}

void LightTiles::dropStaleTiles(const Frame& frame, double scale, const Rect& area) {
    const LightGrid grid = LightGrid::over(frame.bounds, scale);
    if (grid != grid_ || frame.bounds != frame_.bounds)
        tiles_.clear();
    grid_ = grid;

    const Rect kept = area.grown(2 * LightGrid::tileSide / scale);
    tiles_.removeIf([&](const auto& entry) { return !grid_.sceneAreaOf(entry.key()).intersects(kept); });
    if (!tiles_.isEmpty())
        for (const Rect& changed : changedLight(frame_, frame))
            for (const TileIndex index :
                 grid_.tilesTouching(changed.intersected(kept.grown(LightGrid::tileSide / scale))))
                tiles_.remove(index);
    frame_ = frame;
}

} // namespace gloam

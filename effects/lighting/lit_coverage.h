#pragma once

#include "effects/frame/frame.h"
#include "effects/lighting/linear_tile.h"
#include "effects/lighting/split.h"

#include <map>
#include <unordered_map>

namespace gloam {

/// For each pixel of a block, a bit for each subsample that is inside an area.
struct BlockCoverage {
    static constexpr std::uint16_t full = 0xffff;

    Block::Plane<std::uint16_t> pixels{};
    /// A bit for each pixel with any subsample inside, and for each with some inside and some not.
    std::array<std::uint16_t, Block::pixels / 16> touched{};
    std::array<std::uint16_t, Block::pixels / 16> partly{};
    bool isEmpty = true;
    bool isFull = false;

    /// Works out the rest from `pixels`.
    void summarize();
};

/// Which samples of one tile lie on each caster. Worked out on demand, once for all lights.
/// Blocks are named by any of their pixels in the tile. Coverage is null where there is none.
class LitCoverage {
public:
    LitCoverage(const Frame& frame, const LightGrid& grid, TileIndex tile);

    /// In the tile's pixels.
    Rect boundsOf(const Occluder& occluder) const { return toTile_.mapBounds(occluder.bounds); }
    const BlockCoverage* at(const Occluder& occluder, int x, int y);
    /// Frees what was worked out for a caster that is about to go.
    void forget(const Occluder& occluder) { rasters_.erase(&occluder); }

    /// The samples that a low caster of this height does not shadow: those on top of any low one at least as tall.
    const BlockCoverage* topsAt(double height, const Light& light, int x, int y);
    /// The square's cells that may hold the top of any caster.
    Cells cellsWithTops(Square square);

private:
    struct Raster {
        QRect blockRange;
        std::vector<BlockCoverage> blocks;
    };

    static QRect blocksOf(const Rect& bounds);
    Raster rasterize(const Occluder& occluder) const;
    void findTops();

    const Frame& frame_;
    Rect sceneArea_;
    Affine toTile_;
    std::unordered_map<const Occluder*, Raster> rasters_;
    /// For each block, the casters of limited height that may cover it. Empty until it is needed.
    std::vector<std::vector<const Occluder*>> tops_;
    std::map<std::vector<const BlockCoverage*>, BlockCoverage> unions_;
};

} // namespace gloam

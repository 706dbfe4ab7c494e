#pragma once

#include "effects/frame/occluder.h"
#include "effects/lighting/linear_tile.h"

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
};

/// Which samples of one tile lie on each caster that is lit all over. Worked out on demand, once for all lights.
class LitCoverage {
public:
    LitCoverage(const LightGrid& grid, TileIndex tile);

    /// In the tile's pixels.
    Rect boundsOf(const Occluder& occluder) const { return toTile_.mapBounds(occluder.bounds); }
    /// Of the block that holds the tile's pixel (x, y). Null if the occluder covers none of it.
    const BlockCoverage* at(const Occluder& occluder, int x, int y);

private:
    struct Raster {
        QRect blockRange;
        std::vector<BlockCoverage> blocks;
    };

    Raster rasterize(const Occluder& occluder) const;

    Affine toTile_;
    std::unordered_map<const Occluder*, Raster> rasters_;
};

} // namespace gloam

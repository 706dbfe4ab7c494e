#pragma once

#include "effects/core/progress.h"
#include "effects/lighting/light_scene.h"
#include "effects/lighting/linear_tile.h"

#include <span>

namespace gloam {

struct TileLight {
    const Light* light = nullptr;
    /// Null for a sun or a glow, whose surroundings are worked out for each tile.
    const LightScene* scene = nullptr;
};

struct TileJob {
    const Frame& frame;
    const LightGrid& grid;
    TileIndex index;
    Pass pass;
    LinearColor ambient;
    std::span<const TileLight> lights; ///< In the order of summing.
    Rect casterBounds;                 ///< If there is a sun.
    const Progress& progress;
};

/// On the calling thread, with the widest vector instructions that the processor has. May throw Cancelled.
void solveTile(const TileJob& job, LinearTile& tile);

} // namespace gloam

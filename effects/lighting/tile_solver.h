#pragma once

#include "effects/core/progress.h"
#include "effects/lighting/light_scene.h"
#include "effects/lighting/linear_tile.h"

#include <span>

namespace gloam {

struct TileJob {
    const LightGrid& grid;
    TileIndex index;
    Pass pass;
    LinearColor ambient;
    std::span<const LightScene* const> lights; ///< In the order of summing.
    const Progress& progress;
};

/// On the calling thread, with the widest vector instructions that the processor has. May throw Cancelled.
void solveTile(const TileJob& job, LinearTile& tile);

} // namespace gloam

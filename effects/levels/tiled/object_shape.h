#pragma once

#include "effects/levels/tiled/grid.h"

namespace gloam::tiled {

/// In pixels, the area of an object that is not a tile. Empty for a point.
Shape shapeOf(const LevelBuilder& builder, const Element& object, const Grid& grid);

} // namespace gloam::tiled

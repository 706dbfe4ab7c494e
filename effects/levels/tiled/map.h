#pragma once

#include "effects/levels/reading/level_builder.h"

namespace gloam::tiled {

void readMap(LevelBuilder& builder);

} // namespace gloam::tiled

#pragma once

#include "effects/levels/reading/level_builder.h"

namespace gloam::godot {

void readScene(LevelBuilder& builder);

} // namespace gloam::godot

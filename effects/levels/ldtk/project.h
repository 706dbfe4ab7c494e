#pragma once

#include "effects/levels/reading/level_builder.h"

namespace gloam::ldtk {

/// As "World/Level" where there are several worlds.
QStringList levelNames(LevelBuilder& builder);
void readFromProject(LevelBuilder& builder);
/// From a .ldtkl file, with the project that it belongs to.
void readLevelFile(LevelBuilder& builder);

} // namespace gloam::ldtk

#pragma once

#include "effects/levels/reading/level_builder.h"

namespace gloam::gamemaker {

/// The rooms of a project whose files exist, in the order in which the game has them.
QStringList roomNames(LevelBuilder& builder);
void readFromProject(LevelBuilder& builder);
void readRoomFile(LevelBuilder& builder);

} // namespace gloam::gamemaker

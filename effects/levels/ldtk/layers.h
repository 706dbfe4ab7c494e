#pragma once

#include "effects/levels/reading/level_builder.h"

namespace gloam::ldtk {

/// Reads one level of the project that `projectFile` holds.
void readLayers(LevelBuilder& builder, const QString& projectFile, const Json& level);

} // namespace gloam::ldtk

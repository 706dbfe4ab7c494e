#pragma once

#include "effects/levels/ldtk/definitions.h"

namespace gloam::ldtk {

/// Adds its thing to the level, and its picture, if it has one, to the layer.
void readEntity(LevelBuilder& builder, const Definitions& definitions, const Json& entity, LevelLayer& layer);

} // namespace gloam::ldtk

#pragma once

#include "effects/levels/gamemaker/resources.h"

namespace gloam::gamemaker {

void readTileLayer(LevelBuilder& builder, const Resources& resources, const Json& source, LevelLayer& layer);

} // namespace gloam::gamemaker

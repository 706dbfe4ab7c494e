#pragma once

#include "effects/levels/tiled/element.h"

namespace gloam::tiled {

/// The `count` tile ids of a layer, or of one of its chunks, in whichever encoding the layer has.
std::vector<std::uint32_t> decodeTiles(const Element& layer, const Element& chunk, size_t count);

} // namespace gloam::tiled

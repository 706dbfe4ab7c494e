#pragma once

#include "effects/levels/level.h"

namespace gloam {

inline constexpr QLatin1String collisionKey("collision");

inline QString layerKey(const QString& name) {
    return "layer:" + name;
}
inline QString alphaKey(const QString& name) {
    return "alpha:" + name;
}
inline QString objectKey(const QString& name) {
    return "object:" + name;
}

/// Its class, or failing that its name.
inline const QString& sortOf(const LevelThing& thing) {
    return thing.className.isEmpty() ? thing.name : thing.className;
}

/// Whether its stamps belong to its `layer:` source. The pictures of things do not, since the things themselves do.
/// Nor do the tiles drawn for an IntGrid, which follow its values and spill over their cells.
inline bool standsForItsName(const Level& level, const LevelLayer& layer) {
    const LevelLayer* before = &layer == level.layers.data() ? nullptr : &layer - 1;
    const bool dressesValues = before && before->content == LayerContent::Values && before->name == layer.name;
    return layer.content != LayerContent::Sprites && !dressesValues;
}

} // namespace gloam

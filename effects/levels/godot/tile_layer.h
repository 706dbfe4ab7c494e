#pragma once

#include "effects/levels/godot/drawing.h"
#include "effects/levels/godot/project.h"

namespace gloam::godot {

struct SceneTile {
    QPoint cell;
    Vec2 center;
    const Value* scene;
};

std::vector<SceneTile> sceneTilesOf(Project& project, const Properties& node);

/// Fills `layer` with the tiles of a TileMapLayer. The z of each drawing counts from the node's.
std::vector<Drawing> drawTiles(Project& project, const Properties& node, LevelLayer layer, bool smooth);

} // namespace gloam::godot

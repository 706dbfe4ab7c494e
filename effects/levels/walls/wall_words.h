#pragma once

#include <QString>

namespace gloam {

// What the names that people give to layers, values and objects tell, such as "obj_wall" or "WallShadows2".

/// Ladders, water, actors, pickups, triggers and scenery.
bool soundsPassable(const QString& name);
/// Walls, solids and colliders, unless it also sounds passable.
bool soundsLikeWall(const QString& name);

} // namespace gloam

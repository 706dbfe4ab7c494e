#pragma once

#include "effects/levels/godot/node_tree.h"

namespace gloam::godot {

/// Of an OccluderPolygon2D.
Shape occluderShapeOf(Project& project, const Value& reference);

/// Of a CollisionShape2D, a CollisionPolygon2D or a LightOccluder2D, in its own coordinates. Empty for other nodes.
Shape shapeOf(Project& project, const Node& node);

} // namespace gloam::godot

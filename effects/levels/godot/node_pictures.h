#pragma once

#include "effects/levels/godot/node_tree.h"

namespace gloam::godot {

/// What a Sprite2D, an AnimatedSprite2D, a Polygon2D or a ColorRect shows, in its own coordinates. Other nodes give a
/// stamp without an image. With `repeats`, a region that is larger than its texture is filled with copies.
Stamp pictureOf(Project& project, const Node& node, bool repeats);

} // namespace gloam::godot

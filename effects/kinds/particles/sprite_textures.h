#pragma once

#include "effects/frame/drawing.h"
#include "effects/scene/field.h"

namespace gloam {

enum class BuiltInTexture { Soft, Glow, Disc, Square, Star, Smoke, Flame, Ring, Streak, Bar, Snowflake, Leaf, Bubble };

/// By BuiltInTexture.
std::vector<Choice> builtInTextures();

/// White or grey, to be tinted. Those that have a front face right.
const SpriteTexture& textureOf(BuiltInTexture which);

} // namespace gloam

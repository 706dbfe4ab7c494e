#pragma once

#include "effects/scene/scene.h"

namespace gloam {

/// An empty scene made into the level that this picture shows: it takes the picture's size, and has it as locked art.
Scene withLevelArt(Scene scene, const QString& imagePath, QSize imageSize);

} // namespace gloam

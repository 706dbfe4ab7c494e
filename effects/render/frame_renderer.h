#pragma once

#include "effects/lighting/light_tiles.h"
#include "effects/render/canvas.h"

namespace gloam {

/// The one renderer, for the viewport and for exported frames: the art over `backdrop`, multiplied by the lightmap.
/// `view` maps the scene to the canvas. Without `light` the art is drawn alone. Nothing is drawn outside the scene.
void drawFrame(Canvas& canvas, const Frame& frame, const Affine& view, Color backdrop, const LightTiles* light);

} // namespace gloam

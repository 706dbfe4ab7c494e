#pragma once

#include "effects/lighting/light_tiles.h"
#include "effects/render/canvas.h"

namespace gloam {

struct Look {
    Color backdrop;
    /// Without it the art is drawn alone.
    const LightTiles* light = nullptr;
    bool showsArt = true;
};

/// The one renderer, for the viewport and for exported frames: the art over the backdrop, multiplied by the lightmap,
/// plus the haze; or under the shadow pass. `view` maps the scene to the canvas. Nothing is drawn outside the scene.
void drawFrame(Canvas& canvas, const Frame& frame, const Affine& view, const Look& look);

} // namespace gloam

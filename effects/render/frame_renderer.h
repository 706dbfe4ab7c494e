#pragma once

#include "effects/lighting/light_tiles.h"
#include "effects/render/canvas.h"

namespace gloam {

struct Look {
    /// If it is clear, effects are unlit, and what depends on a backdrop is left out.
    Color backdrop;
    /// Without it nothing is lit.
    const LightTiles* light = nullptr;
    bool showsArt = true;
    bool showsEffects = true;

    bool isTransparent() const { return backdrop.alpha == 0; }
};

/// The one renderer, for the viewport and for exported frames: the art and the lit effects over the backdrop,
/// multiplied by the lightmap, plus the haze; then the other effects; then the post passes. `view` maps the scene to
/// the canvas. Nothing is drawn outside the scene.
void drawFrame(Canvas& canvas, const Frame& frame, const Affine& view, const Look& look);

/// Lightmap pixels per scene pixel, for drawing it at this zoom.
double lightScaleOf(const Frame& frame, double zoom);

/// A part of the picture comes out the same as in the whole if this much around it is drawn too, in scene pixels.
double marginOf(const Frame& frame, double zoom);

bool hasSilhouette(const Frame& frame);

} // namespace gloam

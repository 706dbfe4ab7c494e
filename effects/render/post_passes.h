#pragma once

#include "effects/frame/post_pass.h"
#include "effects/render/canvas.h"

namespace gloam {

struct PassContext {
    Canvas& canvas;
    /// From the scene to the canvas.
    Affine view;
    Rect sceneBounds;
    /// Multiplies what a canvas holds by the lightmap, given that canvas's view.
    std::function<void(const Affine&)> multiplyByLight;
};

/// On what the canvas holds within its clip.
void applyPass(const PostPass& pass, const PassContext& context);

/// How far from a pixel the pass reads the picture, in scene pixels.
double reachOf(const PostPass& pass, double zoom);

/// Cells over the visible part of the scene. They are anchored to its corner, so that a picture does not depend on the
/// pieces that it is drawn in.
struct CellGrid {
    CellGrid(const Rect& visible, Vec2 anchor, double cell, int margin);

    /// From the scene.
    Affine toCells;
    QSize size;
};

} // namespace gloam

#pragma once

#include "effects/frame/drawing.h"
#include "effects/render/canvas.h"

namespace gloam {

/// `view` maps the scene to the canvas. Without a backdrop, a liquid bends nothing.
void drawEffect(Canvas& canvas, const Drawing& drawing, const Affine& view, bool hasBackdrop);

} // namespace gloam

#pragma once

#include "effects/geometry/shape.h"

namespace gloam {

/// The part of their union that lies in `area`. Far quicker than clipping, where their sides lie on few lines.
Shape unitedBoxes(const std::vector<Rect>& boxes, const Rect& area);

/// A shape for each outer ring, which comes first in it, and the holes in that.
std::vector<Shape> separated(Shape shape);

/// Of shapes that were cut along a grid of this pitch, unites those that together are no larger than the pitch.
std::vector<Shape> rejoined(std::vector<Shape> pieces, double pitch);

} // namespace gloam

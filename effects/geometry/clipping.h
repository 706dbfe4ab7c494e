#pragma once

#include "effects/geometry/shape.h"

namespace gloam {

/// What a drawn outline covers by the non-zero rule, less what each of its holes covers.
/// Any ring may be concave, cross itself, repeat points and wind either way.
Shape filled(const Ring& outline, const std::vector<Ring>& holes = {});

/// All that is within `margin` of an open line, with square ends.
Shape thickened(const Ring& line, double margin);

/// The union of the rings of any number of shapes.
Shape united(const std::vector<Ring>& rings);

Shape intersection(const Shape& a, const Shape& b);

/// The part of `area` that is further than `margin` from the union of `obstacles`.
Shape freeSpace(const Rect& area, const std::vector<Ring>& obstacles, double margin);

} // namespace gloam

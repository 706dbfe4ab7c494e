#pragma once

#include "effects/core/affine.h"

#include <optional>
#include <vector>

namespace gloam {

/// The corners of a closed outline. The last one joins the first.
using Ring = std::vector<Vec2>;

/// An area, as rings that do not cross. Outer rings have a positive area (clockwise on screen), holes a negative one.
using Shape = std::vector<Ring>;

struct Circle {
    Vec2 center;
    double radius = 0;
};

/// Calls visit(from, to) for each side.
template <class Visit>
void forEachSide(const Ring& ring, const Visit& visit) {
    for (size_t i = 0; i < ring.size(); ++i)
        visit(ring[i], ring[i + 1 < ring.size() ? i + 1 : 0]);
}

template <class Visit>
void forEachSide(const Shape& shape, const Visit& visit) {
    for (const Ring& ring : shape)
        forEachSide(ring, visit);
}

double signedArea(const Ring& ring);
Rect boundsOf(const Ring& ring);
Rect boundsOf(const Shape& shape);
bool contains(const Shape& shape, Vec2 point);
Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point);
double distanceToOutline(const Shape& shape, Vec2 point);
bool segmentsTouch(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

/// The share of the way from `from` to `to` at which it first touches the shape, if it does. Borders count, even
/// where the shape has no area; the rings may cross.
std::optional<double> firstContact(const Shape& shape, Vec2 from, Vec2 to);

Ring transformed(Ring ring, const Affine& transform);
/// Keeps outer rings positive under a mirror too.
Shape transformed(Shape shape, const Affine& transform);

Ring ringOf(const Rect& rect);
/// A polygon on the circle, nowhere further from it than `tolerance`.
Ring ringOf(const Circle& circle, double tolerance);

} // namespace gloam

#include "effects/geometry/shape.h"

namespace gloam {

double signedArea(const Ring& ring) {
    double twice = 0;
    forEachSide(ring, [&](Vec2 a, Vec2 b) { twice += cross(a - ring.front(), b - ring.front()); });
    return twice / 2;
}

Rect boundsOf(const Ring& ring) {
    Rect bounds;
    for (const Vec2 corner : ring)
        bounds.include(corner);
    return bounds;
}

Rect boundsOf(const Shape& shape) {
    Rect bounds;
    for (const Ring& ring : shape)
        bounds.include(boundsOf(ring));
    return bounds;
}

bool contains(const Shape& shape, Vec2 point) {
    int winding = 0;
    forEachSide(shape, [&](Vec2 a, Vec2 b) {
        if ((a.y > point.y) != (b.y > point.y) && (cross(b - a, point - a) > 0) == (b.y > a.y))
            winding += b.y > a.y ? 1 : -1;
    });
    return winding != 0;
}

Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 along = to - from;
    const double squared = dot(along, along);
    return squared > 0 ? from + along * std::clamp(dot(point - from, along) / squared, 0.0, 1.0) : from;
}

double distanceToOutline(const Shape& shape, Vec2 point) {
    double nearest = Rect::infinity;
    forEachSide(shape,
                [&](Vec2 a, Vec2 b) { nearest = std::min(nearest, distance(nearestOnSegment(a, b, point), point)); });
    return nearest;
}

bool segmentsTouch(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    return cross(b - a, c - a) * cross(b - a, d - a) <= 0 && cross(d - c, a - c) * cross(d - c, b - c) <= 0 &&
           Rect::between(a, b).intersects(Rect::between(c, d));
}

std::optional<double> firstContact(const Shape& shape, Vec2 from, Vec2 to) {
    if (contains(shape, from))
        return 0;
    const Vec2 step = to - from;
    std::optional<double> first;
    forEachSide(shape, [&](Vec2 a, Vec2 b) {
        if (!segmentsTouch(from, to, a, b))
            return;
        const double slant = cross(step, b - a);
        const double along = step == Vec2() ? 0 : std::min(dot(a - from, step), dot(b - from, step)) / dot(step, step);
        const double share = std::clamp(slant != 0 ? cross(a - from, b - a) / slant : along, 0.0, 1.0);
        first = std::min(first.value_or(share), share);
    });
    return first;
}

Ring transformed(Ring ring, const Affine& transform) {
    for (Vec2& corner : ring)
        corner = transform.map(corner);
    return ring;
}

Shape transformed(Shape shape, const Affine& transform) {
    if (transform.determinant() == 0)
        return {};
    for (Ring& ring : shape) {
        ring = transformed(std::move(ring), transform);
        if (transform.determinant() < 0)
            std::ranges::reverse(ring);
    }
    return shape;
}

Ring ringOf(const Rect& rect) {
    const std::array<Vec2, 4> corners = rect.corners();
    return {corners.begin(), corners.end()};
}

Ring ringOf(const Circle& circle, double tolerance) {
    // A side that spans the angle θ falls short by r · (1 − cos(θ / 2)) ≈ r · θ² / 8.
    const double needed = std::numbers::pi * std::sqrt(circle.radius / (2 * tolerance));
    const int sides = 4 * int(std::clamp(std::ceil(needed / 4), 2.0, 16384.0));
    Ring ring(sides);
    for (int i = 0; i < sides; ++i)
        ring[i] = circle.center + directionOf(360.0 * i / sides) * circle.radius;
    return ring;
}

} // namespace gloam

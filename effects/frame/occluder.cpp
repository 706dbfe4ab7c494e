#include "effects/frame/occluder.h"

namespace gloam {

Occluder Occluder::of(const Circle& circle) {
    return {.circle = circle, .bounds = Rect::around(circle.center, circle.radius)};
}

Occluder Occluder::of(Shape shape, Shape litArea) {
    Rect bounds = boundsOf(shape);
    bounds.include(boundsOf(litArea));
    return {.shape = std::move(shape), .litArea = std::move(litArea), .bounds = bounds};
}

Shape Occluder::outline(double tolerance) const {
    return circle ? Shape{ringOf(*circle, tolerance)} : shape;
}

double Occluder::distanceTo(Vec2 point) const {
    if (circle)
        return std::max(0.0, distance(point, circle->center) - circle->radius);
    return contains(shape, point) ? 0 : distanceToOutline(shape, point);
}

} // namespace gloam

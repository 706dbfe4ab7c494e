#pragma once

#include "effects/geometry/shape.h"

#include <optional>

namespace gloam {

/// Something that blocks light, in scene pixels.
struct Occluder {
    /// Either a true circle or a shape.
    std::optional<Circle> circle;
    Shape shape;
    /// Where this occluder's own outline casts no shadow. Empty unless it is lit all over.
    Shape litArea;
    /// Of all the above.
    Rect bounds;

    static Occluder of(const Circle& circle);
    static Occluder of(Shape shape, Shape litArea = {});

    /// The shape, or the circle as a polygon within `tolerance`.
    Shape outline(double tolerance) const;
    /// 0 inside.
    double distanceTo(Vec2 point) const;
};

} // namespace gloam

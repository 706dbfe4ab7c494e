#pragma once

#include "effects/frame/light.h"

#include <optional>

namespace gloam {

struct Material {
    double height = Rect::infinity;
    double litDepth = 0;
    bool isGlass = false;
    /// The share of light that passes.
    LinearColor transmittance{};
    bool isLive = false;

    bool isLowFor(const Light& light) const { return height < (light.sun ? Rect::infinity : light.height); }

    friend bool operator==(const Material&, const Material&) = default;
};

/// Something that blocks light, in scene pixels.
struct Occluder {
    /// Either a true circle or a shape.
    std::optional<Circle> circle;
    Shape shape;
    /// Where this occluder's own outline casts no shadow. Empty unless it is lit all over.
    Shape litArea;
    /// Of all the above.
    Rect bounds;
    Material material;

    static Occluder of(const Circle& circle);
    static Occluder of(Shape shape, Shape litArea = {});

    /// The shape, or the circle as a polygon within `tolerance`.
    Shape outline(double tolerance) const;
    /// 0 inside.
    double distanceTo(Vec2 point) const;
};

} // namespace gloam

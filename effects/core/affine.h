#pragma once

#include "effects/core/rect.h"

namespace gloam {

/// Maps p to xAxis · p.x + yAxis · p.y + origin.
struct Affine {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 origin;

    static constexpr Affine translation(Vec2 offset) { return {.origin = offset}; }
    static constexpr Affine scaling(Vec2 factor) { return {{factor.x, 0}, {0, factor.y}, {}}; }
    static constexpr Affine scaling(double factor) { return scaling({factor, factor}); }
    static Affine rotation(double degrees) { return placement({}, degrees, {1, 1}); }
    /// Scales, then rotates, then moves.
    static Affine placement(Vec2 position, double degrees, Vec2 scale) {
        const Vec2 direction = degrees == 0 ? Vec2{1, 0} : directionOf(degrees);
        return {direction * scale.x, perpendicular(direction) * scale.y, position};
    }

    constexpr Vec2 mapVector(Vec2 v) const { return xAxis * v.x + yAxis * v.y; }
    constexpr Vec2 map(Vec2 p) const { return mapVector(p) + origin; }
    constexpr Rect mapBounds(const Rect& rect) const {
        Rect result;
        if (!rect.isEmpty())
            for (const Vec2 corner : rect.corners())
                result.include(map(corner));
        return result;
    }

    constexpr double determinant() const { return cross(xAxis, yAxis); }
    /// What a length is multiplied by, on average over all directions.
    double meanScale() const { return std::sqrt(std::abs(determinant())); }
    bool keepsCircles() const {
        const double tolerance = 1e-9 * dot(xAxis, xAxis);
        return std::abs(dot(xAxis, yAxis)) <= tolerance && std::abs(dot(xAxis, xAxis) - dot(yAxis, yAxis)) <= tolerance;
    }

    /// The same map, with `pivot` as its fixed point in place of (0, 0).
    constexpr Affine about(Vec2 pivot) const { return translation(pivot) * *this * translation(-pivot); }

    /// A map that flattens the plane has no inverse; it gives one that sends everything to (0, 0).
    constexpr Affine inverted() const {
        const double factor = determinant() == 0 ? 0 : 1 / determinant();
        Affine result{Vec2{yAxis.y, -xAxis.y} * factor, Vec2{-yAxis.x, xAxis.x} * factor, {}};
        result.origin = -result.mapVector(origin);
        return result;
    }

    /// `inner` applies first.
    friend constexpr Affine operator*(const Affine& outer, const Affine& inner) {
        return {outer.mapVector(inner.xAxis), outer.mapVector(inner.yAxis), outer.map(inner.origin)};
    }
    friend constexpr bool operator==(const Affine&, const Affine&) = default;
};

} // namespace gloam

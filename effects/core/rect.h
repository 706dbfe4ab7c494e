#pragma once

#include "effects/core/vec2.h"

#include <algorithm>
#include <array>
#include <limits>

namespace gloam {

/// An axis-aligned box, borders included. The default one is empty and grows by `include`.
struct Rect {
    static constexpr double infinity = std::numeric_limits<double>::infinity();

    Vec2 min{infinity, infinity};
    Vec2 max{-infinity, -infinity};

    static constexpr Rect around(Vec2 center, double reach) {
        return {center - Vec2{reach, reach}, center + Vec2{reach, reach}};
    }
    static constexpr Rect between(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    constexpr bool isEmpty() const { return min.x > max.x || min.y > max.y; }
    constexpr Vec2 size() const { return max - min; }
    constexpr double longestSide() const { return std::max(max.x - min.x, max.y - min.y); }
    constexpr Vec2 center() const { return (min + max) / 2; }
    /// The point at a fraction of the width and the height.
    constexpr Vec2 at(Vec2 share) const { return {min.x + size().x * share.x, min.y + size().y * share.y}; }
    constexpr std::array<Vec2, 4> corners() const { return {min, {max.x, min.y}, max, {min.x, max.y}}; }
    constexpr Vec2 nearestTo(Vec2 p) const {
        return {std::min(std::max(p.x, min.x), max.x), std::min(std::max(p.y, min.y), max.y)};
    }

    constexpr bool contains(Vec2 p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }
    constexpr bool contains(const Rect& other) const { return contains(other.min) && contains(other.max); }
    constexpr bool intersects(const Rect& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }

    constexpr Rect grown(double margin) const { return {min - Vec2{margin, margin}, max + Vec2{margin, margin}}; }
    constexpr Rect intersected(const Rect& other) const {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
    }
    constexpr void include(const Rect& other) {
        min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y)};
        max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y)};
    }
    constexpr void include(Vec2 p) { include(Rect{p, p}); }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

} // namespace gloam

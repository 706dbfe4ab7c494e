#pragma once

#include "effects/geometry/shape.h"

namespace gloam {

/// How far, in pixels, a round shape's polygon may be from it.
inline constexpr double roundShapeTolerance = 0.1;

inline Ring ellipseIn(const Rect& box) {
    const double radius = std::max(box.longestSide() / 2, roundShapeTolerance);
    return transformed(ringOf(Circle{{}, radius}, roundShapeTolerance),
                       Affine::placement(box.center(), 0, box.size() / (2 * radius)));
}

/// The box with its short sides made half circles.
inline Ring capsuleIn(const Rect& box) {
    const double radius = std::min(box.size().x, box.size().y) / 2;
    const Vec2 toEnd = box.size() / 2 - Vec2{radius, radius};
    const Ring circle = ringOf(Circle{{}, radius}, roundShapeTolerance);
    const size_t half = circle.size() / 2;
    const size_t start = toEnd.x > toEnd.y ? half + half / 2 : 0;
    Ring ring;
    for (size_t i = 0; i < circle.size() + 2; ++i) {
        const bool isFirstEnd = i <= half;
        ring.push_back(box.center() + (isFirstEnd ? toEnd : -toEnd) +
                       circle[(start + (isFirstEnd ? i : i - 1)) % circle.size()]);
    }
    return ring;
}

} // namespace gloam

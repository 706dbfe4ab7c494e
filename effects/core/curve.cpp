#include "effects/core/curve.h"

#include <algorithm>

namespace gloam {
namespace {

double secant(Vec2 a, Vec2 b) {
    return b.x > a.x ? (b.y - a.y) / (b.x - a.x) : 0;
}

/// The harmonic mean of the two secants is at most twice either, which keeps a cubic span monotone.
double slopeAt(const std::vector<Vec2>& points, size_t i) {
    if (i == 0)
        return secant(points[0], points[1]);
    const double before = secant(points[i - 1], points[i]);
    if (i + 1 == points.size())
        return before;
    const double after = secant(points[i], points[i + 1]);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

} // namespace

double Curve::at(double x) const {
    const auto next = size_t(std::ranges::upper_bound(points, x, {}, &Vec2::x) - points.begin());
    if (next == 0)
        return points.front().y;
    if (next == points.size())
        return points.back().y;

    // A cubic Hermite span, written as a Bézier curve.
    const Vec2 a = points[next - 1];
    const Vec2 b = points[next];
    const double width = b.x - a.x;
    const double t = (x - a.x) / width;
    const double s = 1 - t;
    const double leaving = a.y + slopeAt(points, next - 1) * width / 3;
    const double arriving = b.y - slopeAt(points, next) * width / 3;
    return s * s * s * a.y + 3 * s * s * t * leaving + 3 * s * t * t * arriving + t * t * t * b.y;
}

Color Gradient::at(double position) const {
    const auto next = std::ranges::upper_bound(stops, position, {}, &Stop::position);
    if (next == stops.begin())
        return next->color;
    const Stop& previous = next[-1];
    if (next == stops.end())
        return previous.color;
    return lerp(previous.color, next->color, (position - previous.position) / (next->position - previous.position));
}

} // namespace gloam

#pragma once

#include <cmath>
#include <numbers>

namespace gloam {

/// A point or a direction, in pixels, y down.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
/// A quarter turn clockwise on screen, so that dot(perpendicular(a), b) == cross(a, b).
constexpr Vec2 perpendicular(Vec2 a) {
    return {-a.y, a.x};
}
constexpr Vec2 lerp(Vec2 a, Vec2 b, double t) {
    return a + (b - a) * t;
}
inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}

/// The zero vector stays zero.
inline Vec2 normalized(Vec2 a) {
    const double size = length(a);
    return size > 0 ? a / size : a;
}

/// Dividing by a whole number last gives the double nearest to a short decimal such as 0.3. Never gives -0.
inline double roundedTo(double value, double step) {
    const double steps = std::round(value / step);
    return (step < 1 ? steps / std::round(1 / step) : steps * step) + 0.0;
}

inline Vec2 roundedTo(Vec2 a, double step) {
    return {roundedTo(a.x, step), roundedTo(a.y, step)};
}

constexpr double toRadians(double degrees) {
    return degrees * std::numbers::pi / 180;
}
constexpr double toDegrees(double radians) {
    return radians * 180 / std::numbers::pi;
}
inline double angleOf(Vec2 a) {
    return toDegrees(std::atan2(a.y, a.x));
}

/// Exact at quarter turns, so that a rotated wall still meets its neighbours.
inline Vec2 directionOf(double degrees) {
    const double quarters = std::round(degrees / 90);
    const double rest = toRadians(degrees - quarters * 90);
    Vec2 direction{std::cos(rest), std::sin(rest)};
    for (auto turns = static_cast<long long>(quarters) & 3; turns > 0; --turns)
        direction = perpendicular(direction);
    return direction;
}

} // namespace gloam

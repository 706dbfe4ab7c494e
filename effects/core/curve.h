#pragma once

#include "effects/core/color.h"
#include "effects/core/vec2.h"

#include <vector>

namespace gloam {

/// A smooth function on 0..1 through at least one point, sorted by x. It never overshoots its points.
struct Curve {
    std::vector<Vec2> points{{0, 1}, {1, 0}};

    double at(double x) const;

    friend bool operator==(const Curve&, const Curve&) = default;
};

/// Colours on 0..1, blended between at least one stop, sorted by position.
struct Gradient {
    struct Stop {
        double position = 0;
        Color color;

        friend bool operator==(const Stop&, const Stop&) = default;
    };

    std::vector<Stop> stops{{0, Color::rgb(0xffffff)}, {1, Color::rgb(0x000000)}};

    Color at(double position) const;

    friend bool operator==(const Gradient&, const Gradient&) = default;
};

} // namespace gloam

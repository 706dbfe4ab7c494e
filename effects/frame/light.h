#pragma once

#include "effects/core/color.h"
#include "effects/core/rect.h"

#include <vector>

namespace gloam {

/// How a light fades, as a function of u = 1 − distance / radius.
struct Falloff {
    /// The coefficients of 1, u, u² and u³.
    std::array<float, 4> polynomial{};
    /// If not empty, used instead: at least two evenly spaced values from u = 0 to u = 1.
    std::vector<float> samples;

    friend bool operator==(const Falloff&, const Falloff&) = default;
};

struct Light {
    /// A light that is buried in a caster shines from at most this far away.
    static constexpr double deepestBurial = 32;

    Vec2 position;
    double radius = 0;
    double sourceRadius = 0;
    LinearColor color{}; ///< With the intensity multiplied in.
    Falloff falloff;
    double shadowStrength = 0;

    /// All that it can light, wherever it ends up shining from.
    Rect reach() const { return Rect::around(position, radius + deepestBurial + 1); }

    friend bool operator==(const Light&, const Light&) = default;
};

} // namespace gloam

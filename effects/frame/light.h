#pragma once

#include "effects/core/color.h"
#include "effects/core/id.h"
#include "effects/geometry/shape.h"

#include <QImage>

#include <optional>
#include <vector>

namespace gloam {

/// How a light fades, as a function of u = 1 − distance / radius.
struct Falloff {
    /// The coefficients of 1, u, u² and u³.
    std::array<float, 4> polynomial{};
    /// If not empty, used instead: at least two evenly spaced values from u = 0 to u = 1.
    std::vector<float> samples;
};

/// Lengths are in scene pixels and angles in radians. With none of `sun`, `beam` and `glow` it is a point light.
struct Light {
    /// A light that is buried in a caster shines from at most this far away.
    static constexpr double deepestBurial = 32;

    /// Full within the first half-angle from `direction`, and dark beyond the second.
    struct Cone {
        double inner = 0;
        double outer = 0;
    };
    /// Parallel light that travels along `direction`.
    struct Sun {
        double halfAngle = 0;
        /// The length of a shadow, for each pixel of its caster's height.
        double shadowPerHeight = 0;
    };
    /// Shafts along `direction`, from an opening whose middle is at `position`. They reach for `radius`.
    struct Beam {
        double width = 0;
        double halfSpread = 0;
        int bars = 0;
        double barThickness = 0;
        double softness = 0;
        double shimmer = 0;
        double phase = 0; ///< In turns.

        /// How far behind the opening its sides meet.
        double apexDistance() const { return width / 2 / std::tan(halfSpread); }
    };
    /// An area that glows, and spills for `radius` past its shore.
    struct Glow {
        Shape area;
        double caustics = 0;
        /// After this far in x or y the pattern repeats exactly.
        double period = 1;
        Vec2 patternOrigin;
        double phase = 0; ///< In turns.
    };

    Vec2 position;
    double radius = 0;
    double sourceRadius = 0;
    LinearColor color{}; ///< With the intensity multiplied in.
    Falloff falloff;
    double shadowStrength = 0;
    double height = 64;
    /// The share of it that also shows in the air.
    double haze = 0;
    bool isLive = false;
    QString group;
    /// Casters, and groups of them.
    std::vector<Id> ignored;

    Vec2 direction{1, 0};
    std::optional<Cone> cone;
    /// Premultiplied ARGB32, stretched over the square around the radius and turned to `direction`.
    QImage cookie;
    std::optional<Sun> sun;
    std::optional<Beam> beam;
    std::optional<Glow> glow;

    /// All that it can light, wherever it ends up shining from.
    Rect reach() const;
};

} // namespace gloam

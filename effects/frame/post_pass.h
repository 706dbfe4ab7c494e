#pragma once

#include "effects/core/color.h"
#include "effects/core/vec2.h"

#include <variant>
#include <vector>

namespace gloam {

/// amplitude · sin(2π · (frequency · p + phase))
struct Wave {
    Vec2 frequency;
    double phase = 0;
    double amplitude = 0;
};

struct SilhouettePass {
    bool readsLit = false;
    double threshold = 0;
    double rim = 0;
    double brightness = 1;
};

struct FogPass {
    static constexpr int waveCount = 28;

    /// The longest first. Their sum has a variance of 1.
    std::vector<Wave> waves;
    Color color;
    double density = 0;
    double patchiness = 0;
    bool isLit = true;
};

struct GrainPass {
    double grain = 0;
    double grainSize = 1;
    double scanlines = 0;
    double lineSpacing = 2;
    std::uint32_t pattern = 0;
};

struct BloomPass {
    double threshold = 0;
    double strength = 0;
    double radius = 1;
};

/// Something done to the whole picture, after it is lit.
using PostPass = std::variant<SilhouettePass, FogPass, GrainPass, BloomPass>;

} // namespace gloam

#pragma once

#include "effects/kinds/weather/lightning.h"

namespace gloam {

/// Open lines, with no more than Lightning::mostSegments between them.
struct Bolt {
    std::vector<Ring> strands;
    std::vector<Ring> forks;
};

/// `strike` picks its course and its forks, and `redraw` its jitter. `scale` multiplies its steps and its jitter.
Bolt boltOf(const Lightning& lightning, Vec2 from, Vec2 to, double scale, std::uint32_t strike, std::uint32_t redraw);

} // namespace gloam

#pragma once

#include "effects/geometry/shape.h"

#include <cstdint>

namespace gloam {

/// What blows particles within an area.
struct Wind {
    Ring area;
    Vec2 acceleration; ///< In pixels a second squared.
    /// The share by which that wavers.
    double gusts = 0;
    double gustsPerSecond = 0;
    std::uint32_t seed = 0;
};

} // namespace gloam

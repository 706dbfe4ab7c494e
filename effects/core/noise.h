#pragma once

#include <cmath>
#include <cstdint>

namespace gloam {

/// On 0..1, the same for the same arguments on every machine.
inline double hashed(std::uint32_t seed, std::uint32_t index) {
    std::uint64_t bits = (std::uint64_t(seed) << 32 | index) + 0x9e3779b97f4a7c15;
    for (int round = 0; round < 3; ++round)
        bits = (bits ^ bits >> 31) * 0xd6e8feb86659fd93;
    return double(bits >> 40) / (1 << 24);
}

/// A smooth wander within ±1 that crosses 0 at each whole x, and repeats after `period` of them if that is positive.
inline double wander(std::uint32_t seed, double x, int period) {
    const double cell = std::floor(x);
    const double t = x - cell;
    const auto slopeAt = [&](double at) {
        return 4 * hashed(seed, std::uint32_t(period > 0 ? std::fmod(at, period) : at)) - 2;
    };
    return std::lerp(slopeAt(cell) * t, slopeAt(cell + 1) * (t - 1), t * t * (3 - 2 * t));
}

} // namespace gloam

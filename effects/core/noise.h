#pragma once

#include <cmath>
#include <cstdint>

namespace gloam {

inline std::uint64_t mixed(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15;
    for (int round = 0; round < 3; ++round)
        bits = (bits ^ bits >> 31) * 0xd6e8feb86659fd93;
    return bits;
}

/// On 0..1, the same for the same arguments on every machine.
inline double hashed(std::uint32_t seed, std::uint32_t index) {
    return double(mixed(std::uint64_t(seed) << 32 | index) >> 40) / (1 << 24);
}

/// A stream of such numbers, one for each seed and index.
class Dice {
public:
    Dice(std::uint32_t seed, std::uint32_t index, std::uint32_t further = 0)
        : state_(mixed(mixed(std::uint64_t(seed) << 32 | index) + further)) {}

    double next() { return double(mixed(state_++) >> 40) / (1 << 24); }
    /// Within ±1.
    double spread() { return 2 * next() - 1; }

private:
    std::uint64_t state_;
};

/// A smooth wander within ±1 that crosses 0 at each whole x, and repeats after `period` of them if that is positive.
inline double wander(std::uint32_t seed, double x, int period) {
    const double cell = std::floor(x);
    const double t = x - cell;
    const auto slopeAt = [&](double at) {
        return 4 * hashed(seed, std::uint32_t(std::int64_t(period > 0 ? at - period * std::floor(at / period) : at))) -
               2;
    };
    return std::lerp(slopeAt(cell) * t, slopeAt(cell + 1) * (t - 1), t * t * (3 - 2 * t));
}

} // namespace gloam

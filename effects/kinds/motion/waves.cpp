#include "effects/kinds/motion/waves.h"

#include "effects/core/noise.h"

namespace gloam {
namespace {

/// The nearest that fits the tile a whole number of times each way.
Vec2 fitted(Vec2 frequency, Vec2 tile) {
    Vec2 cycles{std::round(frequency.x * tile.x), std::round(frequency.y * tile.y)};
    if (cycles == Vec2())
        cycles = std::abs(frequency.x) > std::abs(frequency.y) ? Vec2{1, 0} : Vec2{0, 1};
    return {cycles.x / tile.x, cycles.y / tile.y};
}

} // namespace

Waves::Waves(const Pattern& pattern, Tally drift, Tally churn) : drift_(std::move(drift)), churn_(std::move(churn)) {
    constexpr double goldenAngle = 137.5077640500378; // No two waves run alike.
    Dice dice(pattern.seed, 0);
    const double firstAngle = 360 * dice.next();
    double variance = 0;
    double wanted = 0;
    double got = 0;
    for (int i = 0; i < pattern.count; ++i) {
        const double shrink = std::pow(pattern.shortest / pattern.longest, double(i) / (pattern.count - 1));
        Vec2 frequency = directionOf(firstAngle + i * goldenAngle + 20 * dice.spread()) / (pattern.longest * shrink);
        if (pattern.tile)
            frequency = fitted(frequency, pattern.tile->size());
        Moving moving{{frequency, dice.next(), std::pow(shrink, 0.75)},
                      -dot(frequency, pattern.driftDirection),
                      (0.6 + 0.8 * dice.next()) / std::sqrt(shrink)};
        // A long wave that is too slow for the loop stands still, which looks better than racing. Short ones go on.
        if (const double exact = moving.perDrift * drift_.perLoop() + moving.perChurn * churn_.perLoop(); exact != 0) {
            const double whole = 3 * i >= 2 * pattern.count ? wholeCycles(exact) : std::round(exact);
            moving.perDrift *= whole / exact;
            moving.perChurn *= whole / exact;
            wanted += moving.wave.amplitude * std::abs(exact);
            got += moving.wave.amplitude * std::abs(whole);
        }
        variance += moving.wave.amplitude * moving.wave.amplitude / 2;
        waves_.push_back(moving);
    }
    for (Moving& moving : waves_)
        moving.wave.amplitude /= std::sqrt(variance);
    paceFactor_ = wanted > 0 ? got / wanted : 1;
}

std::vector<Wave> Waves::at(int frame) const {
    std::vector<Wave> waves;
    for (const auto& [wave, perDrift, perChurn] : waves_) {
        const double phase = wave.phase + perDrift * drift_.at(frame) + perChurn * churn_.at(frame);
        waves.push_back({wave.frequency, phase - std::floor(phase), wave.amplitude});
    }
    return waves;
}

} // namespace gloam

#include "effects/kinds/weather/bolt.h"

#include "effects/core/noise.h"

namespace gloam {
namespace {

/// The smooth line that strands jitter about.
struct Spine {
    Vec2 from;
    Vec2 to;
    double bend = 0; ///< As a share of its length.
    std::uint32_t seed = 0;

    Vec2 at(double progress) const {
        const double aside = wander(seed, 2 * progress, 0) + wander(~seed, 7 * progress, 0) / 2.5;
        return lerp(from, to, progress) + perpendicular(to - from) * (bend * aside / 4);
    }
};

Ring strandOf(const Spine& spine, Vec2 step, Vec2 jitter, size_t mostSegments, Dice& dice) {
    const double length = distance(spine.from, spine.to);
    // One too long for its share of the segments takes longer steps.
    const double stretch = std::max(1.0, length / (std::min(step.x, step.y) * double(mostSegments)));
    const double shortest = std::min(step.x, step.y) * stretch;
    const double longest = std::max(step.x, step.y) * stretch;
    const Vec2 aside = perpendicular(spine.to - spine.from) / length;
    Ring points{spine.from};
    for (double done = 0; length - done > longest && points.size() < mostSegments;) {
        const double stride = std::lerp(shortest, longest, dice.next());
        done += length - done - stride < shortest ? (length - done) / 2 : stride;
        const double side = dice.next() < 0.5 ? -1 : 1;
        const double offset = std::lerp(jitter.x, jitter.y, dice.next() * std::sin(std::numbers::pi * done / length));
        points.push_back(spine.at(done / length) + aside * (side * offset));
    }
    points.push_back(spine.to);
    return points;
}

} // namespace

Bolt boltOf(const Lightning& lightning, Vec2 from, Vec2 to, double scale, std::uint32_t strike, std::uint32_t redraw) {
    if (from == to || scale == 0)
        return {};
    Dice shape(lightning.seed, strike, 1);
    Dice dice(lightning.seed, redraw);
    const auto anySeed = [&] { return std::uint32_t(shape.next() * (1 << 24)); };
    const size_t share = Lightning::mostSegments / size_t(lightning.strands + lightning.forks);
    const Spine spine{from, to, lightning.bend, anySeed()};
    Bolt bolt;
    for (int i = 0; i < lightning.strands; ++i)
        bolt.strands.push_back(strandOf(spine, lightning.step * scale, lightning.jitter * scale, share, dice));
    for (int i = 0; i < lightning.forks; ++i) {
        const Ring& trunk = bolt.strands[i % lightning.strands];
        const double progress = 0.1 + 0.65 * (i + shape.next()) / lightning.forks;
        const Vec2 root = trunk[size_t(progress * double(trunk.size()))];
        const Affine turn = Affine::rotation((i % 2 == 0 ? 1 : -1) * (22 + 30 * shape.next()));
        const Vec2 tip = root + turn.mapVector(to - from) * (lightning.forkLength * (0.4 + 0.6 * shape.next()));
        if (const Spine branch{root, tip, lightning.bend, anySeed()}; tip != root)
            bolt.forks.push_back(strandOf(branch, lightning.step * scale, lightning.jitter * (scale / 2), share, dice));
    }
    return bolt;
}

} // namespace gloam

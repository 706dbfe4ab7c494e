#include "effects/particles/particle.h"

#include "effects/lighting/vector_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "effects/particles/kernels.cpp"
#include <hwy/foreach_target.h>

#include "effects/lighting/vectors-inl.h"

// Nothing here fuses a multiply and an add, so every instruction set gives a particle the same path.
HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {
namespace {

constexpr hn::RebindToSigned<FloatTag> intTag;

/// Of an angle in turns, within 0.001: a parabola through the zeros and the peaks, corrected by its own square.
HWY_INLINE Floats sine(Floats turns) {
    const Floats t = turns - hn::Round(turns);
    const Floats parabola = t * (all(8) - all(16) * hn::Abs(t));
    return parabola * (all(0.775F) + all(0.225F) * hn::Abs(parabola));
}

HWY_INLINE Points unit(Points p) {
    const Floats factor = all(1) / hn::Max(hn::Sqrt(squaredLength(p)), all(1e-6F));
    return {p.x * factor, p.y * factor};
}

struct Ages {
    Floats frames;
    Floats share; ///< Of its life; 0 unless it is alive.
    Flags isAlive;

    HWY_INLINE auto step() const { return hn::ConvertTo(intTag, share * all(lifeSteps)); }
};

HWY_INLINE Ages agesOf(const ParticleBlock& block, size_t i, int frame) {
    const Floats frames = all(float(frame - block.epoch)) - load(&block.birth[i]);
    const Floats share = frames * load(&block.ageing[i]);
    const Flags isAlive = hn::And(frames >= all(0), share < all(1));
    return {frames, hn::IfThenElseZero(isAlive, share), isAlive};
}

/// By the non-zero rule.
HWY_INLINE Flags isInside(const Ring& ring, Points p) {
    Floats winding = all(0);
    for (size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
        const Vec2 a = ring[before];
        const Vec2 b = ring[i];
        if (a.y == b.y)
            continue;
        const Flags isBeside = hn::Xor(p.y < all(float(a.y)), p.y < all(float(b.y)));
        const Floats crossing = all(float(a.x)) + (p.y - all(float(a.y))) * all(float((b.x - a.x) / (b.y - a.y)));
        winding += hn::IfThenElseZero(hn::And(isBeside, p.x < crossing), all(b.y > a.y ? 1 : -1));
    }
    return winding != all(0);
}

HWY_INLINE Points accelerationAt(Points p, const Forces& forces) {
    Points sum{all(float(forces.gravity.x)), all(float(forces.gravity.y))};
    if (forces.radial != 0 || forces.tangential != 0) {
        const Points out = unit({p.x - all(float(forces.center.x)), p.y - all(float(forces.center.y))});
        sum.x += dot(out, float(forces.radial), float(-forces.tangential));
        sum.y += dot(out, float(forces.tangential), float(forces.radial));
    }
    for (const Wave& wave : forces.turbulence) {
        const Vec2 push = perpendicular(normalized(wave.frequency)) * wave.amplitude;
        const Floats level = sine(dot(p, float(wave.frequency.x), float(wave.frequency.y)) + all(float(wave.phase)));
        sum.x += level * all(float(push.x));
        sum.y += level * all(float(push.y));
    }
    for (const Forces::Blast& wind : forces.winds) {
        const Flags isBlown = isInside(wind.area, p);
        sum.x += hn::IfThenElseZero(isBlown, all(float(wind.acceleration.x)));
        sum.y += hn::IfThenElseZero(isBlown, all(float(wind.acceleration.y)));
    }
    return sum;
}

HWY_INLINE Points turned(Points p, Floats cosine, Floats sine) {
    return {p.x * cosine - p.y * sine, p.x * sine + p.y * cosine};
}

HWY_INLINE Floats frameOf(const ParticleBlock& block, size_t i, const Ages& ages, const Appearance& look) {
    const auto count = float(look.texture.frames);
    Floats share = look.playing == Appearance::Playing::OverLife ? ages.share : load(&block.variant[i]);
    if (look.playing == Appearance::Playing::Looping)
        share += ages.frames * all(float(look.framesPerFrame) / count);
    return hn::Min(hn::Floor((share - hn::Floor(share)) * all(count)), all(count - 1));
}

} // namespace

void stepWithVectors(ParticleBlock& block, const Forces& forces, int frame) {
    const Vec2 orbit = forces.orbit == 0 ? Vec2{1, 0} : directionOf(360 * forces.orbit);
    const Floats slowing = all(float(1 - forces.damping));
    for (size_t i = 0; i < block.count; i += lanes) {
        const Ages ages = agesOf(block, i, frame);
        if (!any(ages.isAlive))
            continue;
        // A particle's first step is only the part of the frame since its birth.
        const Floats time = hn::IfThenElseZero(ages.isAlive, hn::Min(ages.frames, all(1)));
        const Points position{load(&block.x[i]), load(&block.y[i])};
        const Points before{load(&block.velocityX[i]), load(&block.velocityY[i])};
        const Points push = accelerationAt(position, forces);
        const Floats kept = all(1) - slowing * time;
        Points velocity{(before.x + push.x * time) * kept, (before.y + push.y * time) * kept};
        // The mean of the two velocities is exact under a steady force.
        Floats half = time * all(0.5F);
        if (forces.pace)
            half *= hn::GatherIndex(floatTag, forces.pace->data(), ages.step());
        Points move{(before.x + velocity.x) * half, (before.y + velocity.y) * half};
        if (forces.orbit != 0) {
            const Floats cosine = all(1) + all(float(orbit.x - 1)) * time * time;
            const Floats sine = all(float(orbit.y)) * time;
            const Points arm{position.x - all(float(forces.center.x)), position.y - all(float(forces.center.y))};
            const Points end = turned({arm.x + move.x, arm.y + move.y}, cosine, sine);
            move = {end.x - arm.x, end.y - arm.y};
            velocity = turned(velocity, cosine, sine);
        }
        store(velocity.x, &block.velocityX[i]);
        store(velocity.y, &block.velocityY[i]);
        if (forces.obstacles.empty()) {
            store(position.x + move.x, &block.x[i]);
            store(position.y + move.y, &block.y[i]);
            continue;
        }
        alignas(64) std::array<float, 2 * lanes> moves;
        store(move.x, moves.data());
        store(move.y, &moves[lanes]);
        for (unsigned moving = bitsOf(time > all(0)); moving != 0; moving &= moving - 1) {
            const size_t lane = std::countr_zero(moving);
            moveAmongObstacles(block, i + lane, {moves[lane], moves[lanes + lane]}, forces);
        }
    }
}

void poseWithVectors(const ParticleBlock& block, const Appearance& look, int frame, SpriteBatch& sprites) {
    const Floats beyond = all(1e7F); // Past the limits of every scene.
    const Floats halfAspect = all(float(look.texture.aspect() / 2));
    const auto* colors = reinterpret_cast<const std::int32_t*>(look.color.data());
    Points least{beyond, beyond};
    Points most{hn::Neg(beyond), hn::Neg(beyond)};
    for (size_t i = 0; i < block.count; i += lanes) {
        const Ages ages = agesOf(block, i, frame);
        const Points position{load(&block.x[i]), load(&block.y[i])};
        const Flags isShown = hn::And(ages.isAlive, hn::Abs(position.x) + hn::Abs(position.y) < beyond);
        const Floats height = hn::IfThenElseZero(isShown, load(&block.size[i]) *
                                                              hn::GatherIndex(floatTag, look.size.data(), ages.step()));
        store(position.x, &sprites.x[i]);
        store(position.y, &sprites.y[i]);
        store(height, &sprites.height[i]);
        hn::Store(hn::GatherIndex(intTag, colors, ages.step()), intTag,
                  reinterpret_cast<std::int32_t*>(&sprites.color[i]));

        Floats halfLength = height * halfAspect;
        if (look.isTurned()) {
            const Points velocity{load(&block.velocityX[i]) + all(1e-5F), load(&block.velocityY[i])};
            const Floats angle = load(&block.angle[i]) + load(&block.spin[i]) * ages.frames;
            const Points axis = look.stretch > 0 ? unit(velocity) : Points{sine(angle + all(0.25F)), sine(angle)};
            halfLength += hn::Min(dot(axis, velocity) * all(float(look.stretch / 2)), all(1e4F));
            store(axis.x * halfLength, &sprites.axisX[i]);
            store(axis.y * halfLength, &sprites.axisY[i]);
        }
        if (look.texture.frames > 1)
            store(frameOf(block, i, ages, look), &sprites.frame[i]);

        const Floats reach = halfLength + height * all(0.5F);
        least.x = hn::Min(least.x, hn::IfThenElse(isShown, position.x - reach, beyond));
        least.y = hn::Min(least.y, hn::IfThenElse(isShown, position.y - reach, beyond));
        most.x = hn::Max(most.x, hn::IfThenElse(isShown, position.x + reach, hn::Neg(beyond)));
        most.y = hn::Max(most.y, hn::IfThenElse(isShown, position.y + reach, hn::Neg(beyond)));
    }
    sprites.count = block.count;
    sprites.bounds = {{hn::GetLane(hn::MinOfLanes(floatTag, least.x)), hn::GetLane(hn::MinOfLanes(floatTag, least.y))},
                      {hn::GetLane(hn::MaxOfLanes(floatTag, most.x)), hn::GetLane(hn::MaxOfLanes(floatTag, most.y))}};
    if (sprites.bounds.isEmpty())
        sprites.bounds = {};
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gloam {

HWY_EXPORT(stepWithVectors);
HWY_EXPORT(poseWithVectors);

void stepParticles(ParticleBlock& block, const Forces& forces, int frame) {
    HWY_DYNAMIC_DISPATCH(stepWithVectors)(block, forces, frame);
}

void poseParticles(const ParticleBlock& block, const Appearance& appearance, int frame, SpriteBatch& sprites) {
    HWY_DYNAMIC_DISPATCH(poseWithVectors)(block, appearance, frame, sprites);
}

} // namespace gloam
#endif

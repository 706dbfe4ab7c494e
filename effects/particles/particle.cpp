#include "effects/particles/particle.h"

namespace gloam {
namespace {

constexpr float dead = std::numeric_limits<float>::infinity();

Vec2 asFloats(Vec2 point) {
    // Through memory, since GCC 12 drops the rounding when it vectorises the two conversions.
    const volatile auto x = float(point.x);
    const volatile auto y = float(point.y);
    return {x, y};
}

std::optional<EdgeGrid::Hit> firstHit(const Forces& forces, Vec2 from, Vec2 to) {
    std::optional<EdgeGrid::Hit> first;
    for (const auto& obstacles : forces.obstacles)
        if (const auto hit = obstacles->firstEntry(from, to); hit && (!first || hit->share < first->share))
            first = hit;
    return first;
}

} // namespace

ParticleBlock::ParticleBlock(int firstFrame)
    : x(), y(), velocityX(), velocityY(), birth(), size(), angle(), spin(), variant(), epoch(firstFrame) {
    ageing.fill(dead);
}

void ParticleBlock::add(const Particle& particle, int frame) {
    const size_t i = count++;
    x[i] = float(particle.position.x);
    y[i] = float(particle.position.y);
    velocityX[i] = float(particle.velocity.x);
    velocityY[i] = float(particle.velocity.y);
    birth[i] = float(frame - epoch) - float(int(particle.headStart * 256)) / 256;
    ageing[i] = float(1 / particle.life);
    size[i] = float(particle.size);
    angle[i] = float(particle.angle);
    spin[i] = float(particle.spin);
    variant[i] = float(particle.variant);
    lastDeath = std::max(lastDeath, frame + particle.life + 1);
}

void moveAmongObstacles(ParticleBlock& block, size_t index, Vec2 move, const Forces& forces) {
    constexpr int mostBounces = 3;
    constexpr double clearance = 1.0 / 32;
    Vec2 position{block.x[index], block.y[index]};
    Vec2 velocity{block.velocityX[index], block.velocityY[index]};
    for (int bounce = 0; bounce < mostBounces; ++bounce) {
        // What is tested is what is stored, so that rounding never carries it over an edge.
        const Vec2 end = asFloats(position + move);
        const std::optional<EdgeGrid::Hit> hit = firstHit(forces, position, end);
        if (!hit) {
            position = end;
            break;
        }
        if (forces.diesOnContact) {
            block.ageing[index] = dead;
            return;
        }
        const auto bounced = [&](Vec2 vector) {
            const Vec2 inward = hit->normal * std::min(0.0, dot(vector, hit->normal));
            return (vector - inward) * (1 - forces.friction) - inward * forces.bounciness;
        };
        const Vec2 nearby =
            asFloats(lerp(position, end, std::max(0.0, hit->share + clearance / dot(end - position, hit->normal))));
        if (nearby != position && !firstHit(forces, position, nearby))
            position = nearby;
        move = bounced(move * (1 - hit->share));
        velocity = bounced(velocity);
    }
    block.x[index] = float(position.x);
    block.y[index] = float(position.y);
    block.velocityX[index] = float(velocity.x);
    block.velocityY[index] = float(velocity.y);
}

} // namespace gloam

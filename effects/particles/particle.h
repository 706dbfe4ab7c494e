#pragma once

#include "effects/frame/drawing.h"
#include "effects/frame/post_pass.h"
#include "effects/geometry/edge_grid.h"

namespace gloam {

// In this layer lengths are scene pixels, times are frames and angles are turns.

/// A particle at its birth.
struct Particle {
    Vec2 position;
    Vec2 velocity;
    /// How long before the end of its step it is born, from 0 to 1.
    double headStart = 0;
    double life = 1;
    double size = 1;
    double angle = 0;
    double spin = 0;
    /// Random on 0..1.
    double variant = 0;
};

/// A value for each of this many equal parts of a life.
inline constexpr size_t lifeSteps = 256;
template <class T>
using OverLife = std::array<T, lifeSteps>;

/// From a function of the share of its life that a particle has lived.
template <class ValueAt>
auto overLife(const ValueAt& valueAt) {
    OverLife<decltype(valueAt(0.0))> values;
    for (size_t i = 0; i < lifeSteps; ++i)
        values[i] = valueAt(double(i) / (lifeSteps - 1));
    return values;
}

/// What acts on particles during one step.
struct Forces {
    struct Blast {
        Ring area;
        Vec2 acceleration;
    };

    Vec2 gravity;
    /// The share of its speed that a particle keeps.
    double damping = 1;
    Vec2 center;
    double radial = 0;
    double tangential = 0;
    double orbit = 0;
    /// Each accelerates along its own crests, so that the flow neither gathers particles nor thins them.
    std::vector<Wave> turbulence;
    std::vector<Blast> winds;
    /// Multiplies how far a particle moves. Null for 1.
    std::shared_ptr<const OverLife<float>> pace;

    std::vector<std::shared_ptr<const EdgeGrid>> obstacles;
    bool diesOnContact = false;
    double bounciness = 0;
    double friction = 0;
};

struct Appearance {
    enum class Playing { OverLife, Looping, Still };

    OverLife<float> size{};
    OverLife<Color> color{};
    SpriteTexture texture;
    Playing playing = Playing::OverLife;
    /// Of the texture, in each frame of the scene.
    double framesPerFrame = 1;
    bool spins = false;
    /// If positive, a particle points the way it moves, and is longer by what it covers in this time.
    double stretch = 0;

    bool isTurned() const { return spins || stretch > 0; }
};

/// Particles that were born one after another, as planes of numbers for vector instructions.
struct alignas(64) ParticleBlock {
    static constexpr size_t capacity = SpriteBatch::capacity;
    /// Births are in 256ths of a frame after `epoch`. Within this span a float holds every age exactly, so a particle
    /// fares alike in whatever block it lies.
    static constexpr int longestSpan = 1 << 14;
    using Plane = std::array<float, capacity>;

    Plane x, y, velocityX, velocityY, birth;
    /// 1 / life. Infinite for a particle that was killed, and for an empty place.
    Plane ageing;
    Plane size, angle, spin, variant;
    int epoch = 0;
    size_t count = 0;
    double lastDeath = -Rect::infinity;

    explicit ParticleBlock(int firstFrame);
    /// `frame` is that of the step in which it is born.
    void add(const Particle& particle, int frame);
};

/// Takes the block from the frame before to this one.
void stepParticles(ParticleBlock& block, const Forces& forces, int frame);
void poseParticles(const ParticleBlock& block, const Appearance& appearance, int frame, SpriteBatch& sprites);
/// Moves one particle by `move`, as far as the obstacles let it.
void moveAmongObstacles(ParticleBlock& block, size_t index, Vec2 move, const Forces& forces);

} // namespace gloam

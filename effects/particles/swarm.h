#pragma once

#include "effects/core/progress.h"
#include "effects/particles/particle.h"

#include <functional>
#include <map>

namespace gloam {

/// The particles of one emitter. None acts on another, so those of any frame follow from the steps of one life before
/// it. What a swarm remembers of other frames only saves work, and never changes a result.
class Swarm {
public:
    /// What happens between the frame before and this one.
    struct Step {
        Forces forces;
        size_t births = 0;
        /// Called on any thread, for each index below `births`.
        std::function<Particle(size_t)> particle;
    };
    struct Script {
        /// Always the same for the same frame, for as long as the swarm lives.
        std::function<Step(int frame)> stepAt;
        int longestLife = 0;
        /// How many earlier states it may keep, to seek from.
        size_t checkpoints = 0;
    };

    /// If it throws Cancelled, the swarm has only forgotten its last frame.
    Sprites at(int frame, const Script& script, const Appearance& appearance, const Progress& progress);

private:
    using Blocks = std::vector<std::unique_ptr<ParticleBlock>>;
    struct State {
        int frame = std::numeric_limits<int>::min();
        Blocks blocks;

        State copy() const;
    };

    State takeStartFor(int frame, int longestLife);
    void keepCheckpoint(const Script& script);
    std::shared_ptr<std::vector<SpriteBatch>> spareBatches(size_t count);

    State last_;
    std::map<int, State> checkpoints_;
    /// Fresh memory for a million sprites costs more than a step, so what frames no longer hold is used again.
    std::vector<std::shared_ptr<std::vector<SpriteBatch>>> outputs_;
};

} // namespace gloam

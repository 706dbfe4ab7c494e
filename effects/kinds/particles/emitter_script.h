#pragma once

#include "effects/kinds/motion/waves.h"
#include "effects/kinds/particles/emitter.h"
#include "effects/particles/swarm.h"

namespace gloam {

/// In frames.
double longestLifeOf(const Emitter& emitter, int fps);
/// The last frame at which any is born, if there is one. `start` is the first at which it is shown.
std::optional<int> lastBirthOf(const Emitter& emitter, int start);
Waves eddiesOf(const Emitter& emitter, const Clock& clock);

/// What an emitter did in each step up to the present, by its keys, its links and its surroundings at that time.
class EmitterScript {
public:
    EmitterScript(const Emitter& emitter, const EvaluationContext& context);

    Swarm::Step stepAt(int frame);

private:
    size_t burstsAt(int frame) const;
    Forces forcesAt(int frame, const Emitter& posed, const Affine& transform, std::span<const Wind> winds) const;

    const Emitter& emitter_;
    Past& past_;
    int start_;
    Clock clock_;
    /// The share of its particles that it makes.
    double share_;
    Tally births_;
    Waves eddies_;
    std::vector<int> firings_;
    std::shared_ptr<const OverLife<float>> pace_;
};

} // namespace gloam

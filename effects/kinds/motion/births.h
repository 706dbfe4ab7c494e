#pragma once

#include "effects/core/limits.h"
#include "effects/scene/kind.h"

namespace gloam {

/// Those that a steady rate gives between the frame before and this one: one each time that its tally passes a whole
/// number. In a loop, ask for the wrapped frame.
class Births {
public:
    Births(const Tally& tally, int frame) : from_(tally.at(frame - 1) + nudge), to_(tally.at(frame) + nudge) {}

    size_t count() const { return size_t(std::floor(to_) - std::floor(from_)); }
    /// How long before the frame it is born, in frames.
    double headStartOf(size_t index) const {
        return std::clamp((to_ - nudge - std::floor(from_) - double(index) - 1) / (to_ - from_), 0.0, 1.0);
    }

private:
    /// So that rounding cannot put a birth that falls on a frame into the next.
    static constexpr double nudge = 1e-6;

    double from_;
    double to_;
};

/// Adds a problem if the scene has too many.
inline bool mayHaveParticles(const EvaluationContext& context, FrameItem& item) {
    if (context.particles > limits::particles)
        item.problems.push_back({Problem::Severity::Error, item.id,
                                 Text::tr("the scene would have %1 live particles, past the limit of %2")
                                     .arg(toText(std::ceil(context.particles)), toText(limits::particles))});
    return context.particles <= limits::particles;
}

} // namespace gloam

#pragma once

#include "effects/frame/post_pass.h"
#include "effects/scene/clock.h"

namespace gloam {

/// Noise as a sum of travelling waves. Unlike noise that is scrolled, it closes over any loop and any tile with no
/// cross-fade: each wave only needs a whole number of cycles in both.
class Waves {
public:
    struct Pattern {
        int seed = 0;
        int count = 0;
        double longest = 1;
        double shortest = 1;
        Vec2 driftDirection;
        std::optional<Rect> tile;
    };

    /// `drift` is in pixels, and `churn` in cycles of the longest wave.
    Waves(const Pattern& pattern, Tally drift, Tally churn);

    /// The longest first. Their sum has a variance of 1.
    std::vector<Wave> at(int frame) const;
    /// How many times as fast they move in the loop as they would outside it.
    double paceFactor() const { return paceFactor_; }

private:
    struct Moving {
        Wave wave;
        double perDrift = 0;
        double perChurn = 0;
    };

    Tally drift_;
    Tally churn_;
    std::vector<Moving> waves_;
    double paceFactor_ = 1;
};

} // namespace gloam

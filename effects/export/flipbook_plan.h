#pragma once

#include "effects/scene/scene.h"

namespace gloam {

/// Which frames a flipbook has, and what the user should know about them.
struct FlipbookPlan {
    int count = 1;
    /// The length that suits the effects.
    int proposed = 1;
    /// Not if all that moves plays only once, whatever was asked.
    bool loops = false;
    std::vector<Problem> notes;
};

FlipbookPlan planFlipbook(const Scene& scene, const FlipbookOptions& options);

} // namespace gloam

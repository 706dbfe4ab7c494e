#pragma once

#include "effects/jumps/cutscene.h"
#include "effects/scene/scene.h"

namespace gloam {

struct JumpProblem {
    Problem problem;
    Vec2 place; ///< Where the viewport flags it.
};

std::vector<JumpProblem> problemsOf(const Cutscene& cutscene, const Scene& scene, const Frame& frame);

/// How far a point is from the nearest caster, looking no further than `reach`. The party, and what follows it, are
/// not in its own way.
double clearanceAt(const Scene& scene, const Frame& frame, Vec2 point, double reach);

} // namespace gloam

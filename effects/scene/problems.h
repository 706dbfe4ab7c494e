#pragma once

#include "effects/scene/scene.h"

namespace gloam {

/// All that is wrong with a scene, errors first, then in file order. `frame` is the scene's at `frameNumber`.
std::vector<Problem> findProblems(const Scene& scene, const Frame& frame, int frameNumber = 0);

/// What is wrong with an object's links to others.
std::vector<Problem> linkProblemsOf(const Object& object, const Scene& scene);

/// One line: "warning: Torch (a1b2): message".
QString describe(const Problem& problem, const Scene& scene);

/// Throws an Error that lists the problems which would make output wrong. `name` starts each line.
void throwOnErrors(const std::vector<Problem>& problems, const Scene& scene, const QString& name);

} // namespace gloam

#pragma once

#include "effects/core/progress.h"
#include "effects/scene/scene.h"

#include <cstdio>

namespace gloam {

void printLine(std::FILE* stream, const QString& line);
void printProblems(std::FILE* stream, const std::vector<Problem>& problems, const Scene& scene,
                   const QString& sceneName);

/// Runs `work`. Ctrl+C cancels it, and once it takes long a terminal shows how far it is.
void runWithProgress(const std::function<void(Progress&)>& work);

} // namespace gloam

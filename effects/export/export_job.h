#pragma once

#include "effects/core/progress.h"
#include "effects/scene/scene.h"

namespace gloam {

/// What every export is given.
struct ExportJob {
    const Scene& scene;
    QString sceneName; ///< For messages.
    QString outputPath;
    Progress& progress;
    int frameNumber = 0;

    /// Throws Error if the output would be wrong, or would replace an image that the scene uses.
    /// Otherwise returns the warnings. `frame` is the scene's.
    std::vector<Problem> check(const Frame& frame) const;
};

} // namespace gloam

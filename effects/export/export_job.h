#pragma once

#include "effects/core/progress.h"
#include "effects/render/offscreen_context.h"
#include "effects/scene/scene.h"

namespace gloam {

/// What every export is given.
struct ExportJob {
    const Scene& scene;
    QString sceneName; ///< For messages.
    QString outputPath;
    Progress& progress;
    int frameNumber = 0;
    /// Called only by an export that draws art.
    std::function<OffscreenContext&()> openGl;

    /// Throws Error if the output would be wrong, and otherwise returns the warnings. `frame` is the scene's.
    std::vector<Problem> check(const Frame& frame) const;
    /// Throws Error if any of the files would replace an image that the scene uses.
    void checkOutputs(const QStringList& paths) const;
    [[noreturn]] void fail(const QString& cause) const;
};

} // namespace gloam

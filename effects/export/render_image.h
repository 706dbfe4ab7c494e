#pragma once

#include "effects/export/export_job.h"

namespace gloam {

struct RenderOptions {
    bool lit = true;
    bool transparent = false; ///< Otherwise over opaque black.
};

/// Writes the picture as a PNG, and returns the scene's warnings. Needs a current OpenGL context.
/// On Error or Cancelled, an earlier file at that path is left as it was.
std::vector<Problem> renderImage(const ExportJob& job, const RenderOptions& options);

} // namespace gloam

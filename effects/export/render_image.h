#pragma once

#include "effects/export/bands.h"
#include "effects/export/export_job.h"

namespace gloam {

struct RenderOptions {
    bool lit = true;
    bool transparent = false; ///< Otherwise over opaque black.

    int channels() const { return transparent ? 4 : 3; }
};

/// Draws parts of the frame's picture on a grid, as 8-bit pixels. It needs the same OpenGL context to be current for
/// as long as it, or a copy, lives.
Bands::Fill pictureOf(const Frame& frame, const LightGrid& grid, const RenderOptions& options,
                      const Progress& progress);

/// Writes the picture as a PNG, and returns the scene's warnings.
/// On Error or Cancelled, an earlier file at that path is left as it was.
std::vector<Problem> renderImage(const ExportJob& job, const RenderOptions& options);

} // namespace gloam

#pragma once

#include "effects/export/export_job.h"

namespace gloam {

struct RenderOptions {
    bool lit = true;
    bool transparent = false; ///< Otherwise over opaque black.

    QImage::Format format() const { return transparent ? QImage::Format_RGBA8888 : QImage::Format_RGB888; }
};

/// Draws the picture from the top down, calling take(band, rows) for each band. Needs a current OpenGL context.
void renderBands(const Frame& frame, const RenderOptions& options, Progress& progress,
                 const std::function<void(const QImage& band, int rows)>& take);

/// Writes the picture as a PNG, and returns the scene's warnings. Needs a current OpenGL context.
/// On Error or Cancelled, an earlier file at that path is left as it was.
std::vector<Problem> renderImage(const ExportJob& job, const RenderOptions& options);

} // namespace gloam

#pragma once

#include "effects/export/export_job.h"
#include "effects/lighting/linear_tile.h"

namespace gloam {

struct BakeOptions {
    static constexpr double smallestScale = 1.0 / 64;
    static constexpr double largestScale = 16;

    Pass pass = Pass::Light;
    double scale = 1;
};

struct BakeResult {
    QSize size;
    /// Wall time from the scene to finished pixels, without compressing and writing them.
    double solveMilliseconds = 0;
    std::vector<Problem> warnings;
};

/// Writes the lightmap as a PNG. On Error or Cancelled, an earlier file at that path is left as it was.
BakeResult bake(const ExportJob& job, const BakeOptions& options);

} // namespace gloam

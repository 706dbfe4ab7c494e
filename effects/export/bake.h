#pragma once

#include "effects/export/export_job.h"

namespace gloam {

struct BakeResult {
    QSize size;
    /// The image, or if there are several, the JSON file that lists them.
    QString mainFile;
    /// Wall time from the scene to finished pixels, without compressing and writing them.
    double solveMilliseconds = 0;
    std::vector<Problem> warnings;
};

/// By the scene's bake settings, apart from where it goes. On Error or Cancelled, earlier files are left as they were.
BakeResult bake(const ExportJob& job);

} // namespace gloam

#pragma once

#include "effects/export/export_job.h"

namespace gloam {

struct EngineResult {
    /// The one that a game starts from.
    QString mainFile;
    /// The scene's warnings, and all that was left out or approximated.
    std::vector<Problem> warnings;
};

/// By the scene's export settings, into the folder that the job names. The files are named after `name`.
/// On Error or Cancelled, the folder is left as it was.
EngineResult exportToEngine(const ExportJob& job, const QString& name);

} // namespace gloam

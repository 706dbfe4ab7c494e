#include "effects/export/export_job.h"

#include "effects/core/error.h"
#include "effects/core/files.h"

#include "effects/scene/problems.h"

#include <QFileInfo>

namespace gloam {

std::vector<Problem> ExportJob::check(const Frame& frame) const {

    const QFileInfo output(outputPath);
    if (output.exists() &&
        std::ranges::any_of(scene.imagePaths(), [&](const QString& path) { return QFileInfo(path) == output; }))
        throw Error(Text::tr("%1: cannot be written: the scene uses it as an image").arg(displayPath(outputPath)));

    std::vector<Problem> problems = findProblems(scene, frame, frameNumber);
    throwOnErrors(problems, scene, sceneName);
    return problems;
}

} // namespace gloam

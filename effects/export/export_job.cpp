#include "effects/export/export_job.h"

#include "effects/core/error.h"
#include "effects/core/files.h"
#include "effects/scene/problems.h"

#include <QFileInfo>

namespace gloam {

std::vector<Problem> ExportJob::check(const Frame& frame) const {
    std::vector<Problem> problems = findProblems(scene, frame, frameNumber);
    throwOnErrors(problems, scene, sceneName);
    return problems;
}

void ExportJob::checkOutputs(const QStringList& paths) const {
    QSet<QString> images;
    for (const QString& image : scene.sourcePaths())
        images.insert(QFileInfo(image).canonicalFilePath());
    for (const QString& path : paths)
        if (const QString real = QFileInfo(path).canonicalFilePath(); !real.isEmpty() && images.contains(real))
            throw Error(Text::tr("%1: cannot be written: the scene uses it as an image").arg(displayPath(path)));
}

void ExportJob::fail(const QString& cause) const {
    throw Error(sceneName + ": " + cause);
}

} // namespace gloam

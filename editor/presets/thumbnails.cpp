#include "editor/presets/thumbnails.h"

#include "effects/core/error.h"
#include "effects/export/studio.h"
#include "effects/kinds/registry.h"
#include "effects/scene/evaluator.h"
#include "effects/scene/scene_file.h"

namespace gloam {
namespace {

QImage thumbnailOf(const QString& path, QSize size, QRgb floor, Studio& studio, const Progress& progress) {
    const Scene scene = loadScene(path, allKinds());
    Evaluator evaluator;
    evaluator.update(stageAt(scene, scene.settings().flipbook.frame), progress);
    // Drawn larger and then reduced, which keeps thin things.
    const Vec2 extent = scene.settings().size;
    const LightGrid grid =
        LightGrid::over(scene.settings().bounds(), 2 * std::min(size.width() / extent.x, size.height() / extent.y));
    return studio.draw(evaluator.frame(), grid, {{}, grid.size}, {.floor = Color::rgb(floor)}, progress)
        .scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace

Thumbnails::Thumbnails(QRgb floor) : floor_(floor), worker_([this] { return makeJob(); }) {}

void Thumbnails::request(const QStringList& paths, QSize size) {
    if (!context_)
        context_.emplace();
    waiting_ += paths;
    size_ = size;
    worker_.request();
}

BackgroundWorker::Job Thumbnails::makeJob() {
    return [this, paths = std::exchange(waiting_, {}), size = size_](const Progress& progress) {
        const CurrentContext current(*context_);
        Studio studio;
        for (const QString& path : paths) {
            QImage image;
            try {
                image = thumbnailOf(path, size, floor_, studio, progress);
            } catch (const Error&) { // NOLINT(bugprone-empty-catch): whoever opens it is told why.
            }
            QMetaObject::invokeMethod(this, [this, path, image] { Q_EMIT drawn(path, image); }, Qt::QueuedConnection);
        }
        return [] {};
    };
}

} // namespace gloam

#include "effects/export/render_image.h"

#include "effects/render/frame_renderer.h"
#include "effects/scene/evaluator.h"

#include <QOpenGLFramebufferObject>

namespace gloam {
namespace {

/// A picture of any size is drawn in pieces that fit the smallest framebuffer that drivers offer.
constexpr QSize pieceSize(2048, 256);

struct Studio {
    explicit Studio(QSize size) : target(size) {}

    QOpenGLFramebufferObject target;
    Canvas canvas;
    LightTiles light;
};

} // namespace

Bands::Fill pictureOf(const Frame& frame, const LightGrid& grid, const RenderOptions& options,
                      const Progress& progress) {
    const auto studio = std::make_shared<Studio>(pieceSize.boundedTo(grid.size));
    return [=, &progress](const QRect& pixels, std::uint8_t* topLeft, qsizetype stride) {
        const Color backdrop = Color().withAlpha(options.transparent ? 0 : 255);
        const QSize size = studio->target.size();
        for (int top = 0; top < pixels.height(); top += size.height())
            for (int left = 0; left < pixels.width(); left += size.width()) {
                progress.throwIfCancelled();
                const Affine toScene =
                    grid.toScene() * Affine::translation(toVec2(pixels.topLeft() + QPoint(left, top)));
                if (options.lit)
                    studio->light.update(
                        {frame, frame.style.scaleAt(grid.scale), toScene.mapBounds({{}, toVec2(size)})}, progress);
                studio->target.bind();
                studio->canvas.begin(size, backdrop);
                drawFrame(studio->canvas, frame, toScene.inverted(),
                          {backdrop, options.lit ? &studio->light : nullptr});
                studio->canvas.end();

                const QImage piece = studio->target.toImage().convertToFormat(
                    options.transparent ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
                for (int y = 0; y < std::min(size.height(), pixels.height() - top); ++y)
                    std::copy_n(piece.constScanLine(y),
                                std::min(size.width(), pixels.width() - left) * options.channels(),
                                topLeft + (top + y) * stride + left * options.channels());
            }
    };
}

std::vector<Problem> renderImage(const ExportJob& job, const RenderOptions& options) {
    const Frame frame = evaluate(job.scene, job.frameNumber);
    job.checkOutputs({job.outputPath});
    std::vector<Problem> warnings = job.check(frame);
    const LightGrid grid = LightGrid::over(frame.bounds, 1);
    const std::unique_ptr<ImageWriter> png = openPng(job.outputPath, grid.size, options.channels(), 8);
    const CurrentContext current(job.openGl());
    Bands(grid, QRect({}, grid.size), options.channels(), pictureOf(frame, grid, options, job.progress))
        .writeTo(*png, [&](double share) { job.progress.report(share); });
    png->commit();
    return warnings;
}

} // namespace gloam

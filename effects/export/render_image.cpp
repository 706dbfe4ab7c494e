#include "effects/export/render_image.h"

#include "effects/export/png_writer.h"
#include "effects/render/frame_renderer.h"
#include "effects/scene/evaluator.h"

#include <QOpenGLFramebufferObject>

namespace gloam {
namespace {

/// A picture of any size is drawn in pieces that fit the smallest framebuffer that drivers offer.
constexpr QSize pieceSize(2048, 512);

void paste(const QImage& piece, QImage& band, int left) {
    const qsizetype pixelBytes = band.depth() / 8;
    const qsizetype rowBytes = std::min(piece.width(), band.width() - left) * pixelBytes;
    for (int y = 0; y < band.height(); ++y)
        std::copy_n(piece.constScanLine(y), rowBytes, band.scanLine(y) + left * pixelBytes);
}

} // namespace

void renderBands(const Frame& frame, const RenderOptions& options, Progress& progress,
                 const std::function<void(const QImage&, int)>& take) {

    const QSize size = LightGrid::over(frame.bounds, 1).size;
    const QImage::Format format = options.format();
    const Color backdrop = Color().withAlpha(options.transparent ? 0 : 255);

    QOpenGLFramebufferObject target(pieceSize.boundedTo(size));
    QImage band(size.width(), target.height(), format);
    if (band.isNull())
        throw std::bad_alloc();

    Canvas canvas;
    LightTiles light;
    for (int top = 0; top < size.height(); top += target.height()) {
        for (int left = 0; left < size.width(); left += target.width()) {
            const Vec2 corner = frame.bounds.min + toVec2(QPoint(left, top));
            if (options.lit)
                light.update(frame, 1, {corner, corner + toVec2(target.size())}, progress);
            target.bind();
            canvas.begin(target.size(), backdrop);
            drawFrame(canvas, frame, Affine::translation(-corner), backdrop, options.lit ? &light : nullptr);
            canvas.end();
            paste(target.toImage().convertToFormat(format), band, left);
        }
        take(band, std::min(band.height(), size.height() - top));
        progress.report(double(top) / size.height());
        progress.throwIfCancelled();
    }
}

std::vector<Problem> renderImage(const ExportJob& job, const RenderOptions& options) {
    const Frame frame = evaluate(job.scene, job.frameNumber);
    std::vector<Problem> warnings = job.check(frame);
    PngWriter png(job.outputPath, LightGrid::over(frame.bounds, 1).size, options.format());
    renderBands(frame, options, job.progress, [&](const QImage& band, int rows) { png.append(band, rows); });
    png.commit();
    return warnings;
}

} // namespace gloam

#include "effects/export/bake.h"

#include "effects/core/error.h"
#include "effects/export/png_writer.h"
#include "effects/lighting/encoding.h"
#include "effects/lighting/solver.h"
#include "effects/scene/evaluator.h"

#include <QElapsedTimer>

namespace gloam {
namespace {

/// Enough to keep many threads busy, and few enough that memory does not grow with the scene's height.
constexpr int tilesPerBand = 32;

template <class Work>
void addTime(double& milliseconds, const Work& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    milliseconds += double(timer.nsecsElapsed()) / 1e6;
}

} // namespace

BakeResult bake(const ExportJob& job, const BakeOptions& options) {
    const LightGrid grid = LightGrid::over(job.scene.settings().bounds(), options.scale);
    const auto [width, height] = std::pair(grid.size.width(), grid.size.height());
    if (std::max(width, height) > limits::side)
        throw Error(job.sceneName + ": " +
                    Text::tr("at scale %1 the lightmap would be %2 × %3 px, past the limit of %4 px a side")
                        .arg(options.scale)
                        .arg(width)
                        .arg(height)
                        .arg(limits::side));

    BakeResult result{.size = grid.size};
    Evaluator evaluator(Evaluator::Wanted::LightOnly);
    addTime(result.solveMilliseconds, [&] { evaluator.update(stageAt(job.scene, job.frameNumber)); });
    result.warnings = job.check(evaluator.frame());

    PngWriter png(job.outputPath, grid.size, formatOf(options.pass));
    const int tilesPerRow = (width + LightGrid::tileSide - 1) / LightGrid::tileSide;
    QImage band(width, std::min(height, std::max(1, tilesPerBand / tilesPerRow) * LightGrid::tileSide),
                formatOf(options.pass));
    if (band.isNull())
        throw std::bad_alloc();
    uchar* const pixels = band.bits();

    Solver solver(evaluator.frame(), grid, options.pass);
    for (int top = 0; top < height; top += band.height()) {
        const int rows = std::min(band.height(), height - top);
        const auto encode = [&](TileIndex index, const LinearTile& tile) {
            const QPoint corner = grid.pixelsOf(index).topLeft();
            encodeTile(tile, pixels + (corner.y() - top) * band.bytesPerLine() + corner.x() * band.depth() / 8,
                       band.bytesPerLine());
        };
        addTime(result.solveMilliseconds,
                [&] { solver.solve(grid.tilesOf({0, top, width, rows}), encode, job.progress); });
        png.append(band, rows);
        job.progress.report(double(top + rows) / height);
    }
    job.progress.throwIfCancelled();
    png.commit();
    return result;
}

} // namespace gloam

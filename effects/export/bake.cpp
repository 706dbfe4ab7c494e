#include "effects/export/bake.h"

#include "effects/core/error.h"
#include "effects/core/files.h"
#include "effects/core/parallel.h"
#include "effects/export/bake_layout.h"
#include "effects/export/bands.h"
#include "effects/export/studio.h"
#include "effects/scene/evaluator.h"

#include <QDir>
#include <QElapsedTimer>

namespace gloam {
namespace {

template <class Work>
void addTime(double& milliseconds, const Work& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    milliseconds += double(timer.nsecsElapsed()) / 1e6;
}

Encoding encodingOf(const ExportJob& job, const Frame& frame) {
    const BakeOptions& options = job.scene.settings().bake;
    const bool isExr = job.outputPath.endsWith(".exr", Qt::CaseInsensitive);
    if (!isExr && !job.outputPath.endsWith(".png", Qt::CaseInsensitive))
        job.fail(Text::tr("the output's name must end in .png or .exr: %1").arg(displayPath(job.outputPath)));
    const Encoding::Sample sample = isExr ? Encoding::Sample::Float : Encoding::Sample(options.bits);
    if (options.pass != BakeOptions::Content::LitArt)
        return {Pass(options.pass), sample,
                options.pass == BakeOptions::Content::Light && !isExr ? frame.style.range : 1, frame.style.dithers};
    if (sample != Encoding::Sample::Byte || options.layers != BakeOptions::Layers::None)
        job.fail(Text::tr("art with light multiplied in is baked as 8-bit PNG, without layers"));
    return {};
}

class Baker {
public:
    Baker(const ExportJob& job, const Frame& frame, const BakeLayout& layout, const Encoding& encoding,
          double& solveMilliseconds)
        : job_(job), frame_(frame), layout_(layout), encoding_(encoding), solveMilliseconds_(solveMilliseconds) {}

    /// `pathOf` says where a file of that name goes for now.
    void write(const std::function<QString(const QString&)>& pathOf) {
        for (size_t index = 0; index < layout_.layers.size(); ++index) {
            const BakeLayout::Layer& layer = layout_.layers[index];
            const auto report = [&](double share) {
                job_.progress.report((double(index) + share) / double(layout_.layers.size()));
                job_.progress.throwIfCancelled();
            };
            const int padding = layout_.padding;
            const QRect solved =
                layer.pixels.adjusted(-padding, -padding, padding, padding) & QRect({}, layout_.grid.size);
            Bands bands(layout_.grid, solved, encoding_.pixelBytes(), timed(fillOf(layer)));
            if (layer.chunks.size() == 1 && padding == 0) {
                const std::unique_ptr<ImageWriter> writer = open(pathOf(layer.chunks.front().fileName), solved.size());
                bands.writeTo(*writer, report);
                writer->commit();
                continue;
            }
            for (std::span<const BakeLayout::Chunk> rest = layer.chunks; !rest.empty();) {
                const QRect first = rest.front().inside;
                const size_t count =
                    std::ranges::find_if(rest, [&](const auto& chunk) { return chunk.inside.top() != first.top(); }) -
                    rest.begin();
                bands.cover(first.top() - padding, std::min(first.bottom() + padding, solved.bottom()));
                parallelFor(count, [&](size_t i) { writeChunk(bands, rest[i].inside, pathOf(rest[i].fileName)); });
                rest = rest.subspan(count);
                report(1 - double(rest.size()) / double(layer.chunks.size()));
            }
        }
    }

private:
    std::unique_ptr<ImageWriter> open(const QString& path, QSize size) const {
        return ImageWriter::open(path, size, encoding_.channels(), encoding_.sample);
    }

    Bands::Fill timed(const Bands::Fill& fill) const {
        return [this, fill](const QRect& pixels, std::uint8_t* topLeft, qsizetype stride) {
            addTime(solveMilliseconds_, [&] { fill(pixels, topLeft, stride); });
        };
    }

    Bands::Fill fillOf(const BakeLayout::Layer& layer) const {
        if (job_.scene.settings().bake.pass == BakeOptions::Content::LitArt)
            return [this, studio = std::make_shared<Studio>()](const QRect& pixels, std::uint8_t* topLeft,
                                                               qsizetype stride) {
                QImage rows(topLeft, pixels.width(), pixels.height(), stride, QImage::Format_RGB888);
                blit(studio->draw(frame_, layout_.grid, pixels, {}, job_.progress).convertToFormat(rows.format()), rows,
                     {});
            };
        return [this, solver = std::make_shared<Solver>(frame_, layout_.grid, layer.selection)](
                   const QRect& pixels, std::uint8_t* topLeft, qsizetype stride) {
            solveInto(*solver, encoding_, pixels, topLeft, stride, job_.progress);
        };
    }

    void writeChunk(const Bands& bands, const QRect& inside, const QString& path) const {
        job_.progress.throwIfCancelled();
        const QRect padded = inside.marginsAdded(QMargins() + layout_.padding);
        const std::vector<std::uint8_t> pixels = bands.copy(padded);
        std::vector<const std::uint8_t*> rows;
        for (size_t start = 0; start < pixels.size(); start += size_t(padded.width()) * encoding_.pixelBytes())
            rows.push_back(&pixels[start]);
        const std::unique_ptr<ImageWriter> writer = open(path, padded.size());
        writer->append(rows);
        writer->commit();
    }

    const ExportJob& job_;
    const Frame& frame_;
    const BakeLayout& layout_;
    Encoding encoding_;
    double& solveMilliseconds_;
};

} // namespace

BakeResult bake(const ExportJob& job) {
    const bool isArt = job.scene.settings().bake.pass == BakeOptions::Content::LitArt;
    BakeResult result;
    Evaluator evaluator(isArt ? Evaluator::Wanted::BakedPicture : Evaluator::Wanted::LightOnly);
    addTime(result.solveMilliseconds, [&] { evaluator.update(stageAt(job.scene, job.frameNumber)); });
    const Frame& frame = evaluator.frame();
    const Encoding encoding = encodingOf(job, frame);
    const BakeLayout layout(job, frame);
    result.size = layout.region.size();
    result.warnings = job.check(frame);

    const QDir folder = QFileInfo(job.outputPath).dir();
    const QStringList names = layout.fileNames();
    QStringList paths;
    std::ranges::transform(names, std::back_inserter(paths),
                           [&](const QString& name) { return folder.filePath(name); });
    job.checkOutputs(paths);
    result.mainFile = layout.hasManifest() ? paths.back() : job.outputPath;

    std::optional<CurrentContext> current;
    if (isArt)
        current.emplace(job.openGl());
    Baker baker(job, frame, layout, encoding, result.solveMilliseconds);
    if (!layout.hasManifest()) {
        baker.write([&](const QString&) { return job.outputPath; });
        return result;
    }
    checkIsOursOrAbsent(result.mainFile, manifestFormat);
    const StagedFiles staged(paths);
    baker.write([&](const QString& name) { return staged.pathOf(name); });
    writeFile(staged.pathOf(layout.manifestName), layout.manifest(evaluator.scene().settings(), encoding.range));
    staged.commit();
    return result;
}

} // namespace gloam

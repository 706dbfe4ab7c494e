#include "effects/export/textures.h"

#include "effects/export/bands.h"
#include "effects/export/image_writer.h"
#include "effects/export/studio.h"
#include "effects/lighting/solver.h"
#include "effects/scene/evaluator.h"

namespace gloam {
namespace {

int sideOf(const Light& light, const TextureOptions& options) {
    const double own = std::ceil(light.glow ? light.glow->period : 2 * light.radius);
    return options.size > 0 ? options.size : int(std::clamp<double>(own, 1, TextureOptions::largestSize));
}

} // namespace

std::optional<Light> textureSource(const Scene& scene, const Id& object) {
    if (object.isEmpty() || !scene.find(object))
        return std::nullopt;
    Assets assets;
    FrameItem item;
    if (const Object& source = *scene.find(object); source.kind->family == Family::Light)
        source.kind->evaluate(source, {assets, false, true}, item);
    if (item.lights.empty() || !item.problems.empty() || item.lights.front().sun || item.lights.front().beam)
        return std::nullopt;
    return item.lights.front();
}

QImage textureOf(Light light, const TextureOptions& options, int frame) {
    const int side = sideOf(light, options);
    Frame alone;
    alone.bounds = {{}, {double(side), double(side)}};
    light.position = alone.bounds.center();
    light.radius = side / 2.0;
    if (light.glow)
        light.glow = {{ringOf(alone.bounds.grown(Block::side))},
                      light.glow->caustics,
                      double(side),
                      {double(options.shift) * frame / options.frames, 0},
                      double(frame % options.frames) / options.frames};
    alone.put(std::make_shared<FrameItem>(FrameItem{.lights = {light}}));

    QImage image(side, side, QImage::Format_RGB888);
    Solver solver(alone, LightGrid::over(alone.bounds, 1), {});
    solveInto(solver, {}, image.rect(), image.bits(), image.bytesPerLine(), Progress());
    return image;
}

void writeTexture(const ExportJob& job, const Id& object, const TextureOptions& options) {
    const std::optional<Light> light = textureSource(job.scene, object);
    if (!light)
        job.fail(Text::tr("\"%1\" is not the id of a point light or a water glow, or its cookie cannot be read")
                     .arg(object.text()));
    const int side = sideOf(*light, options);
    const int frames = light->glow ? options.frames : 1;
    if (side * frames > limits::side)
        job.fail(
            Text::tr("%1 frames of %2 px are past the limit of %3 px a side").arg(frames).arg(side).arg(limits::side));
    job.checkOutputs({job.outputPath});

    QImage strip(side * frames, side, QImage::Format_RGB888);
    if (strip.isNull())
        throw std::bad_alloc();
    for (int frame = 0; frame < frames; ++frame) {
        job.progress.throwIfCancelled();
        job.progress.report(double(frame) / frames);
        blit(textureOf(*light, options, frame), strip, {frame * side, 0});
    }
    writePng(job.outputPath, strip);
}

} // namespace gloam

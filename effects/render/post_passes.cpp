#include "effects/render/post_passes.h"

#include "effects/core/overloaded.h"

#include <QVector4D>

namespace gloam {
namespace {

/// As in blur.frag.
constexpr int blurCells = 8;

Rect visibleIn(const PassContext& context) {
    return context.view.inverted().mapBounds(context.canvas.clip());
}

void layOver(const PassContext& context, const Sheet& sheet, const CellGrid& grid, Blend blend) {
    context.canvas.cover({"textured", sheet.texture, GL_LINEAR, blend},
                         sheet.toTexels * grid.toCells * context.view.inverted());
}

/// Where the shaders may read a copy of the canvas: the centres of its pixels within the clip.
QVector4D readableIn(const Sheet& copy, const Canvas& canvas) {
    const Rect texels =
        copy.toTexels.mapBounds(Rect{roundedTo(canvas.clip().min, 1), roundedTo(canvas.clip().max, 1)}.grown(-0.5));
    return {float(texels.min.x), float(texels.min.y), float(texels.max.x), float(texels.max.y)};
}

void apply(const SilhouettePass& pass, const PassContext& context) {
    Canvas& canvas = context.canvas;
    const Sheet picture = canvas.copy();
    QOpenGLShaderProgram& program = canvas.program("silhouette");
    program.setUniformValue("readable", readableIn(picture, canvas));
    program.setUniformValue("threshold", float(std::ceil(pass.threshold * 255'000 - 1e-6)));
    program.setUniformValue("rim", float(pass.rim));
    program.setUniformValue("brightness", float(pass.brightness));
    canvas.cover({"silhouette", picture.texture, GL_NEAREST, Blend::Replace}, picture.toTexels);
}

void apply(const FogPass& pass, const PassContext& context) {
    Canvas& canvas = context.canvas;
    // Fog is soft, so a few cells to its shortest wave will do.
    const double cell =
        std::max(std::clamp(0.1 / length(pass.waves.back().frequency), 1.0, 3.0), 3 / context.view.meanScale());
    const CellGrid grid(visibleIn(context), context.sceneBounds.min, cell, 1);
    const Affine toScene = grid.toCells.inverted();
    std::vector<QVector4D> waves;
    for (const auto& [frequency, phase, amplitude] : pass.waves)
        waves.emplace_back(frequency.x, frequency.y, std::fmod(phase + dot(frequency, toScene.origin), 1), amplitude);
    const Sheet fog = canvas.drawAside(Canvas::Slot::Fog, grid.size, canvas.isUnclipped(), [&] {
        QOpenGLShaderProgram& program = canvas.program("fog");
        program.setUniformValueArray("waves", waves.data(), int(waves.size()));
        program.setUniformValue("tint", QColor(pass.color.red, pass.color.green, pass.color.blue));
        program.setUniformValue("density", float(pass.density));
        program.setUniformValue("patchiness", float(pass.patchiness));
        canvas.cover({.shader = "fog", .blend = Blend::Replace}, Affine::scaling(cell));
        if (pass.isLit)
            context.multiplyByLight(grid.toCells);
    });
    layOver(context, fog, grid, Blend::Over);
}

void apply(const GrainPass& pass, const PassContext& context) {
    QOpenGLShaderProgram& program = context.canvas.program("grain");
    program.setUniformValue("grain", float(pass.grain));
    program.setUniformValue("grainSize", float(pass.grainSize));
    program.setUniformValue("scanlines", float(pass.scanlines));
    program.setUniformValue("lineSpacing", float(pass.lineSpacing));
    program.setUniformValue("pattern", int(pass.pattern));
    context.canvas.cover({"grain"}, Affine::translation(-context.sceneBounds.min) * context.view.inverted());
}

double cellOf(const BloomPass& pass, double zoom) {
    return std::max(pass.radius / blurCells, 1 / zoom);
}

/// The bright parts are gathered into coarse cells, blurred across, blurred down, and added.
void apply(const BloomPass& pass, const PassContext& context) {
    Canvas& canvas = context.canvas;
    const double cell = cellOf(pass, context.view.meanScale());
    const CellGrid grid(visibleIn(context), context.sceneBounds.min, cell, 1);
    const Sheet picture = canvas.copy();
    const QVector4D readable = readableIn(picture, canvas);
    const Affine toPicture = picture.toTexels * context.view * grid.toCells.inverted();
    Sheet glow = canvas.drawAside(Canvas::Slot::Bright, grid.size, true, [&] {
        QOpenGLShaderProgram& program = canvas.program("bright");
        program.setUniformValue("readable", readable);
        program.setUniformValue("cell", float(toPicture.xAxis.x), float(toPicture.yAxis.y));
        program.setUniformValue(
            "taps", std::clamp(int(std::ceil(cell * std::min(1.0, context.view.meanScale()))), 1, blurCells));
        program.setUniformValue("threshold", float(pass.threshold));
        program.setUniformValue("strength", float(pass.strength));
        canvas.cover({"bright", picture.texture, GL_NEAREST, Blend::Replace}, toPicture);
    });
    for (const Canvas::Slot slot : {Canvas::Slot::BlurAcross, Canvas::Slot::BlurDown})
        glow = canvas.drawAside(slot, grid.size, slot == Canvas::Slot::BlurAcross || canvas.isUnclipped(), [&] {
            const Vec2 stride = glow.toTexels.mapVector(slot == Canvas::Slot::BlurDown ? Vec2{0, 1} : Vec2{1, 0});
            QOpenGLShaderProgram& program = canvas.program("blur");
            program.setUniformValue("stride", float(stride.x), float(stride.y));
            program.setUniformValue("reach", float(pass.radius / cell));
            canvas.cover({"blur", glow.texture, GL_NEAREST, Blend::Replace}, glow.toTexels);
        });
    layOver(context, glow, grid, Blend::Add);
}

} // namespace

CellGrid::CellGrid(const Rect& visible, Vec2 anchor, double cell, int margin) {
    const Vec2 from = (visible.min - anchor) / cell;
    const Vec2 first{std::floor(from.x) - margin, std::floor(from.y) - margin};
    toCells = Affine::translation(-first) * Affine::scaling(1 / cell) * Affine::translation(-anchor);
    const Vec2 to = toCells.map(visible.max);
    size = QSize(int(std::ceil(to.x)) + margin, int(std::ceil(to.y)) + margin).expandedTo({1, 1});
}

void applyPass(const PostPass& pass, const PassContext& context) {
    std::visit([&](const auto& one) { apply(one, context); }, pass);
}

double reachOf(const PostPass& pass, double zoom) {
    return std::visit(Overloaded{
                          [&](const SilhouettePass&) { return std::max(1.0, 1 / zoom); },
                          [&](const BloomPass& bloom) { return (blurCells + 2) * cellOf(bloom, zoom); },
                          [&](const FogPass&) { return 6 * std::max(1.0, 1 / zoom); }, // Its cells read the light.
                          [](const GrainPass&) { return 0.0; },
                      },
                      pass);
}

} // namespace gloam

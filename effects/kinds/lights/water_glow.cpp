#include "effects/kinds/lights/water_glow.h"

#include "effects/core/noise.h"
#include "effects/geometry/clipping.h"

namespace gloam {

std::vector<Field> WaterGlow::fields() {
    return fieldsAround(
        {
            field(&WaterGlow::points, "points", Text::tr("Points"), Text::tr("Its shore, relative to its position."),
                  {.unit = Unit::Pixels}),
            field(&WaterGlow::spill, "spill", Text::tr("Spill"), Text::tr("How far its light reaches past the shore."),
                  {.unit = Unit::Pixels, .min = 0}),
            field(&WaterGlow::caustics, "caustics", Text::tr("Caustics"), Text::tr("How strong the moving pattern is."),
                  {.min = 0, .max = 1, .step = 0.02}),
            field(&WaterGlow::cellSize, "cell_size", Text::tr("Cell size"), Text::tr("Of the pattern."),
                  {.unit = Unit::Pixels, .min = 2, .max = 4096}),
            field(&WaterGlow::loop, "loop", Text::tr("Loop"), Text::tr("How long the pattern takes to repeat."),
                  {.unit = Unit::Frames, .min = 1, .max = limits::frames, .keyable = false}),
            seedField<WaterGlow>(),
        },
        {"shadow_strength"});
}

WaterGlow WaterGlow::starter() {
    WaterGlow water;
    water.color = Color::rgb(0x50e0d0);
    water.intensity = 0.7;
    return water;
}

void WaterGlow::evaluate(const EvaluationContext& context, FrameItem& item) const {
    constexpr double cellsPerPeriod = 4;
    item.zone = {transformed(points, item.transform)};
    Light& light = addLight(item, "water_marker");
    light.radius = spill;
    const double period = cellsPerPeriod * cellSize;
    light.glow = {filled(item.zone.front()), caustics, period,
                  light.position + Vec2{hashed(seed, 0), hashed(seed, 1)} * period,
                  context.isStill ? 0 : context.clock.phaseOf(loop)};
}

const Kind& waterGlowKind() {
    static const KindOf<WaterGlow> kind({
        .key = "water_glow",
        .label = Text::tr("Water glow"),
        .tip = Text::tr("An area that glows with moving caustics."),
        .family = Family::Light,
        .shortcut = "Q",
    });
    return kind;
}

} // namespace gloam

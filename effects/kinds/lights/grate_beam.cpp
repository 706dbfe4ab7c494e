#include "effects/kinds/lights/grate_beam.h"

#include "effects/core/noise.h"

namespace gloam {

std::vector<Field> GrateBeam::fields() {
    return fieldsAround({
        field(&GrateBeam::width, "width", Text::tr("Width"),
              Text::tr("Of the opening, whose middle is at its position."),
              {.unit = Unit::Pixels, .min = 1, .max = 4096, .handle = Handle::Width}),
        field(&GrateBeam::length, "length", Text::tr("Length"), Text::tr("How far it reaches, the way it is rotated."),
              {.unit = Unit::Pixels, .min = 1, .handle = Handle::Length}),
        field(&GrateBeam::spread, "spread", Text::tr("Spread"), Text::tr("The angle between its sides."),
              {.unit = Unit::Degrees, .min = 1, .max = 120}),
        field(&GrateBeam::bars, "bars", Text::tr("Bars"), Text::tr("Across the opening. There is one shaft more."),
              {.min = 0, .max = 256}),
        field(&GrateBeam::barThickness, "bar_thickness", Text::tr("Bar thickness"), Text::tr("At the opening."),
              {.unit = Unit::Pixels, .min = 0, .step = 0.5}),
        field(&GrateBeam::softness, "softness", Text::tr("Softness"),
              Text::tr("The blur of the shafts' edges, which grows along them."),
              {.unit = Unit::Pixels, .min = 0, .max = 256, .step = 0.5}),
        field(&GrateBeam::shimmer, "shimmer", Text::tr("Shimmer"), Text::tr("How much the shafts wax and wane."),
              {.min = 0, .max = 1, .step = 0.02}),
        field(&GrateBeam::loop, "loop", Text::tr("Loop"), Text::tr("How long the shimmer takes to repeat."),
              {.unit = Unit::Frames, .min = 1, .max = limits::frames, .keyable = false}),
        seedField<GrateBeam>(),
    });
}

GrateBeam GrateBeam::starter() {
    GrateBeam beam;
    beam.color = Color::rgb(0xd8e8ff);
    beam.haze = 0.08;
    beam.rotation = 70;
    return beam;
}

void GrateBeam::evaluate(const EvaluationContext& context, FrameItem& item) const {
    const double across = gloam::length(item.transform.yAxis);
    if (item.transform.meanScale() < 1e-3)
        return;
    Light& light = addLight(item, "beam_marker");
    light.radius = length * gloam::length(item.transform.xAxis);
    light.beam = {width * across,
                  toRadians(spread) / 2,
                  bars,
                  barThickness * across,
                  softness * across,
                  shimmer,
                  hashed(seed, 0) + (context.isStill ? 0 : context.clock.phaseOf(loop))};
}

const Kind& grateBeamKind() {
    static const KindOf<GrateBeam> kind({
        .key = "grate_beam",
        .label = Text::tr("Grate beam"),
        .tip = Text::tr("Shafts of light from a barred opening."),
        .family = Family::Light,
        .shortcut = "B",
    });
    return kind;
}

} // namespace gloam

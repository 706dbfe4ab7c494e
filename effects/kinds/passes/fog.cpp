#include "effects/kinds/motion/waves.h"
#include "effects/kinds/passes/passes.h"

namespace gloam {
namespace {

struct Fog : Object {
    Color color = Color::rgb(0xd4dce8);
    double density = 0.4;
    double patchiness = 0.7;
    double size = 160;
    double speed = 14;
    double direction = 0;
    double churn = 0.04;
    bool lit = true;
    int seed = 0;

    static std::vector<Field> fields() {
        return {
            field(&Fog::color, "color", Text::tr("Colour"), Text::tr("Where it is fully lit.")),
            field(&Fog::density, "density", Text::tr("Density"), Text::tr("How much it hides, on average."),
                  {.min = 0, .max = 1, .step = 0.02}),
            field(&Fog::patchiness, "patchiness", Text::tr("Patchiness"),
                  Text::tr("At 0 it is even, and at 1 it has clear gaps."), {.min = 0, .max = 1, .step = 0.02}),
            field(&Fog::size, "size", Text::tr("Bank size"), Text::tr("Of its patches."),
                  {.unit = Unit::Pixels, .min = 8, .max = 10'000}),
            field(&Fog::speed, "speed", Text::tr("Drift"), Text::tr("How fast it moves."),
                  {.unit = Unit::PixelsPerSecond, .min = 0, .max = 10'000}),
            field(&Fog::direction, "direction", Text::tr("Direction"),
                  Text::tr("Of the drift, clockwise from the right."),
                  {.unit = Unit::Degrees, .handle = Handle::Direction}),
            field(&Fog::churn, "churn", Text::tr("Churn"), Text::tr("How often its patches change shape."),
                  {.unit = Unit::PerSecond, .min = 0, .max = 60, .step = 0.01}),
            field(&Fog::lit, "lit", Text::tr("Lit"),
                  Text::tr("Lights shine through it, and it is dark where they do not.")),
            seedField<Fog>(),
        };
    }

    Waves waves(const Clock& clock) const {
        return {
            {seed, FogPass::waveCount, 2.5 * size, size / 5, directionOf(direction + rotation), clock.repetition.tile},
            Tally(*this, "speed", clock),
            Tally(*this, "churn", clock)};
    }

    std::optional<int> loopFrames() const { return 0; }
    Timing timing(const Clock& clock) const {
        return {{{Text::tr("drift"), waves(clock).paceFactor()}}, speed > 0 ? size / speed * clock.fps : 0};
    }
    void evaluate(const EvaluationContext& context, FrameItem& item) const {
        addPass(item, FogPass{waves(context.clock).at(context.clock.frame), color, density, patchiness, lit});
    }
};

} // namespace

const Kind& fogKind() {
    static const KindOf<Fog> kind({
        .key = "fog",
        .label = Text::tr("Fog"),
        .tip = Text::tr("Drifting mist over the whole scene, which the lights shine through."),
        .family = Family::Effect,
    });
    return kind;
}

} // namespace gloam

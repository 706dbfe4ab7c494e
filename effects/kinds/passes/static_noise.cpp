#include "effects/core/noise.h"
#include "effects/kinds/passes/passes.h"

namespace gloam {
namespace {

struct StaticNoise : Object {
    double grain = 0.14;
    int grainSize = 1;
    double scanlines = 0.3;
    int lineSpacing = 3;
    double rate = 30;
    int seed = 0;

    static std::vector<Field> fields() {
        return {
            field(&StaticNoise::grain, "grain", Text::tr("Grain"),
                  Text::tr("How much of the picture is noise. At 1, all of it is."),
                  {.min = 0, .max = 1, .step = 0.02}),
            field(&StaticNoise::grainSize, "grain_size", Text::tr("Grain size"), Text::tr("The side of one speck."),
                  {.unit = Unit::Pixels, .min = 1, .max = 64}),
            field(&StaticNoise::scanlines, "scanlines", Text::tr("Scanlines"),
                  Text::tr("How dark the wavering lines are."), {.min = 0, .max = 1, .step = 0.02}),
            field(&StaticNoise::lineSpacing, "line_spacing", Text::tr("Line spacing"),
                  Text::tr("From one line to the next."),
                  {.unit = Unit::Pixels, .min = 2, .max = 64, .shownIf = whenSet(&StaticNoise::scanlines)}),
            field(&StaticNoise::rate, "rate", Text::tr("Redraws"), Text::tr("How often the noise changes."),
                  {.unit = Unit::PerSecond, .min = 0, .max = 240}),
            seedField<StaticNoise>(),
        };
    }

    std::optional<int> loopFrames() const { return 0; }
    Timing timing(const Clock& clock) const { return {{clock.paceOf(Text::tr("redraws"), rate)}}; }
    void evaluate(const EvaluationContext& context, FrameItem& item) const {
        const std::uint32_t redraw = Tally(*this, "rate", context.clock).closed().indexAt(context.clock.frame);
        addPass(item, GrainPass{grain, double(grainSize), scanlines, double(lineSpacing),
                                std::uint32_t(hashed(seed, redraw) * (1 << 24))});
    }
};

} // namespace

const Kind& staticKind() {
    static const KindOf<StaticNoise> kind({
        .key = "static",
        .label = Text::tr("Static"),
        .tip = Text::tr("Grain and scanlines over the whole scene."),
        .family = Family::Effect,
    });
    return kind;
}

} // namespace gloam

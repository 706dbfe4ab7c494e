#include "effects/kinds/passes/passes.h"

namespace gloam {
namespace {

struct Bloom : Object {
    double threshold = 0.6;
    double strength = 0.8;
    double radius = 24;

    static std::vector<Field> fields() {
        return {
            field(&Bloom::threshold, "threshold", Text::tr("Threshold"),
                  Text::tr("Only what is brighter than this glows."), {.min = 0, .max = 0.99, .step = 0.02}),
            field(&Bloom::strength, "strength", Text::tr("Strength"), Text::tr("How much of the glow is added."),
                  {.min = 0, .max = 16, .step = 0.05}),
            field(&Bloom::radius, "radius", Text::tr("Radius"), Text::tr("How far the glow spreads."),
                  {.unit = Unit::Pixels, .min = 2, .max = 64, .handle = Handle::Radius}),
        };
    }

    void evaluate(const EvaluationContext&, FrameItem& item) const {
        addPass(item, BloomPass{threshold, strength, radius});
    }
};

} // namespace

const Kind& bloomKind() {
    static const KindOf<Bloom> kind({
        .key = "bloom",
        .label = Text::tr("Bloom"),
        .tip = Text::tr("Makes the bright parts of the whole scene glow."),
        .family = Family::Effect,
    });
    return kind;
}

} // namespace gloam

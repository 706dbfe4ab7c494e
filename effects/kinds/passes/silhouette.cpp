#include "effects/kinds/passes/passes.h"

namespace gloam {
namespace {

struct Silhouette : Object {
    double darken = 0;
    bool lit = false;
    double threshold = 0.07;
    double rim = 0.45;

    static std::vector<Field> fields() {
        return {
            field(&Silhouette::darken, "darken", Text::tr("Darken"),
                  Text::tr("Dims the whole picture, down to a fifth at 1.6."), {.min = 0, .max = 2, .step = 0.05}),
            field(&Silhouette::lit, "lit", Text::tr("Reads light"),
                  Text::tr("It finds shapes in the lit picture, so that what is in shadow is background.")),
            field(&Silhouette::threshold, "threshold", Text::tr("Threshold"),
                  Text::tr("A pixel at least this bright is part of a shape."), {.min = 0, .max = 1, .step = 0.01}),
            field(&Silhouette::rim, "rim", Text::tr("Rim"), Text::tr("The grey of the shapes' outlines."),
                  {.min = 0, .max = 1, .step = 0.02}),
        };
    }

    void evaluate(const EvaluationContext&, FrameItem& item) const {
        addPass(item, SilhouettePass{lit, threshold, rim, std::max(1 - 0.5 * darken, 0.2)});
    }
};

} // namespace

const Kind& silhouetteKind() {
    static const KindOf<Silhouette> kind({
        .key = "silhouette",
        .label = Text::tr("Silhouette"),
        .tip = Text::tr("Turns all that is not dark into black shapes with a grey rim."),
        .family = Family::Effect,
    });
    return kind;
}

} // namespace gloam

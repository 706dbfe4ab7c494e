#pragma once

#include "effects/kinds/art/image.h"
#include "effects/kinds/casters/caster.h"

namespace gloam {

struct SpriteCaster : ImageObject {
    enum class Outline { Alpha, Box };

    Outline outline = Outline::Alpha;
    double threshold = 0.5;
    double tolerance = 0.75;
    CasterMaterial material{.lit = true};

    static std::vector<Field> fields();
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& spriteCasterKind();

} // namespace gloam

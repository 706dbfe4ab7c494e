#pragma once

#include "effects/kinds/art/image.h"

namespace gloam {

struct SpriteCaster : ImageObject {
    enum class Outline { Alpha, Box };

    Outline outline = Outline::Alpha;
    double threshold = 0.5;
    double tolerance = 0.75;
    bool lit = true;

    static std::vector<Field> fields();
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& spriteCasterKind();

} // namespace gloam

#pragma once

#include "effects/scene/kind.h"

namespace gloam {

struct CircleCaster : Object {
    double radius = 16;
    bool lit = false;

    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& circleCasterKind();

} // namespace gloam

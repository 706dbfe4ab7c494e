#pragma once

#include "effects/scene/kind.h"

namespace gloam {

struct CircleCaster : Object {
    double radius = 16;
    bool lit = false;

    static std::vector<Field> fields();
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& circleCasterKind();

} // namespace gloam

#pragma once

#include "effects/kinds/casters/caster.h"

namespace gloam {

struct CircleCaster : Object {
    double radius = 16;
    CasterMaterial material;

    static std::vector<Field> fields();
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& circleCasterKind();

} // namespace gloam

#pragma once

#include "effects/kinds/casters/caster.h"

namespace gloam {

struct WallLine : Object {
    Ring points;
    CasterMaterial material;

    static std::vector<Field> fields();
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& wallLineKind();

} // namespace gloam

#pragma once

#include "effects/kinds/casters/caster.h"

namespace gloam {

struct PolygonCaster : Object {
    Ring points;
    std::vector<Ring> holes;
    CasterMaterial material;

    static std::vector<Field> fields();
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& polygonCasterKind();

} // namespace gloam

#pragma once

#include "effects/scene/kind.h"

namespace gloam {

struct PolygonCaster : Object {
    Ring points;
    std::vector<Ring> holes;
    bool lit = false;

    static std::vector<Field> fields();
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& polygonCasterKind();

} // namespace gloam

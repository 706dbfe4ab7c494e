#pragma once

#include "effects/kinds/lights/light_object.h"

namespace gloam {

struct Sun : LightObject {
    double elevation = 40;
    double angularSize = 2;

    static std::vector<Field> fields();
    static Sun starter();
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& sunKind();

} // namespace gloam

#pragma once

#include "effects/kinds/jumps/jump_marker.h"

namespace gloam {

struct WindZone : Object {
    Ring points;
    Id marker;
    int curveFrames = 16;

    static std::vector<Field> fields();
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
    void addToCourse(const Scene& scene, Course& course) const;
};

const Kind& windZoneKind();

} // namespace gloam

#pragma once

#include "effects/kinds/jumps/jump_marker.h"

namespace gloam {

struct WindZone : Object {
    Ring points;
    Id marker;
    int curveFrames = 16;
    double direction = 0;
    double strength = 120;
    double gusts = 0.5;
    double gustRate = 0.5;
    int seed = 0;

    static std::vector<Field> fields();
    Timing timing(const Clock& clock) const {
        return {{clock.paceOf(Text::tr("gusts"), gusts * strength > 0 ? gustRate : 0)}};
    }
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
    void addToCourse(const Scene& scene, Course& course) const;
};

const Kind& windZoneKind();

} // namespace gloam

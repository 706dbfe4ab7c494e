#pragma once

#include "effects/kinds/lights/light_object.h"

namespace gloam {

struct GrateBeam : LightObject {
    double width = 48;
    double length = 220;
    double spread = 14;
    int bars = 3;
    double barThickness = 4;
    double softness = 3;
    double shimmer = 0.25;
    int loop = 120;
    int seed = 0;

    static std::vector<Field> fields();
    static GrateBeam starter();
    std::optional<int> loopFrames() const { return shimmer > 0 ? std::optional(loop) : std::nullopt; }
    Timing timing(const Clock& clock) const { return {{clock.paceOf(Text::tr("shimmer"), double(clock.fps) / loop)}}; }
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& grateBeamKind();

} // namespace gloam

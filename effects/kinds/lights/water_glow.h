#pragma once

#include "effects/kinds/lights/light_object.h"

namespace gloam {

struct WaterGlow : LightObject {
    Ring points;
    double spill = 32;
    double caustics = 0.7;
    double cellSize = 24;
    int loop = 120;
    int seed = 0;

    static std::vector<Field> fields();
    static WaterGlow starter();
    std::optional<int> loopFrames() const { return caustics > 0 ? std::optional(loop) : std::nullopt; }
    Timing timing(const Clock& clock) const { return {{clock.paceOf(Text::tr("caustics"), double(clock.fps) / loop)}}; }
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& waterGlowKind();

} // namespace gloam

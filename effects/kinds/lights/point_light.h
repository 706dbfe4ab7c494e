#pragma once

#include "effects/kinds/lights/light_object.h"

namespace gloam {

struct PointLight : LightObject {
    enum class FalloffShape { Quadratic, Linear, Smooth, Constant, Drawn };

    double radius = 200;
    double sourceRadius = 6;
    FalloffShape falloff = FalloffShape::Quadratic;
    Curve falloffCurve{{{0, 1}, {0.4, 0.45}, {1, 0}}};
    bool cone = false;
    double innerAngle = 40;
    double outerAngle = 70;
    ImagePath cookie;
    double flicker = 0;
    double flickerFrames = 6;
    int flickerLoop = 60;
    int seed = 0;

    static std::vector<Field> fields();
    static PointLight starter();
    std::optional<int> loopFrames() const { return flicker > 0 ? std::optional(flickerLoop) : std::nullopt; }
    Timing timing(const Clock& clock) const {
        return {{clock.paceOf(Text::tr("flicker"), clock.fps / flickerFrames)}, 5 * flickerFrames};
    }
    void evaluate(const EvaluationContext& context, FrameItem& item) const;

private:
    /// Around 1, which it is at frame 0.
    double flickerFactor(Clock clock) const;
};

const Kind& pointLightKind();

} // namespace gloam

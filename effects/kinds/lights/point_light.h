#pragma once

#include "effects/scene/kind.h"

namespace gloam {

struct PointLight : Object {
    enum class FalloffShape { Quadratic, Linear, Smooth, Constant, Drawn };

    double radius = 200;
    double sourceRadius = 6;
    Color color = Color::rgb(0xffffff);
    double intensity = 1;
    FalloffShape falloff = FalloffShape::Quadratic;
    Curve falloffCurve{{{0, 1}, {0.4, 0.45}, {1, 0}}};
    double shadowStrength = 0.25;

    static std::vector<Field> fields();
    static PointLight starter();
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& pointLightKind();

} // namespace gloam

#include "effects/kinds/lights/point_light.h"

namespace gloam {
namespace {

/// In u = 1 − t. Smooth, 1 − 3t² + 2t³, becomes 3u² − 2u³.
Falloff falloffOf(const PointLight& light) {
    switch (light.falloff) {
    case PointLight::FalloffShape::Quadratic: return {{0, 0, 1, 0}};
    case PointLight::FalloffShape::Linear: return {{0, 1, 0, 0}};
    case PointLight::FalloffShape::Smooth: return {{0, 0, 3, -2}};
    case PointLight::FalloffShape::Constant: return {{1, 0, 0, 0}};
    case PointLight::FalloffShape::Drawn: break;
    }
    constexpr int spans = 1024;
    Falloff falloff;
    for (int i = 0; i <= spans; ++i)
        falloff.samples.push_back(float(light.falloffCurve.at(1 - double(i) / spans)));
    return falloff;
}

} // namespace

PointLight PointLight::starter() {
    PointLight light;
    light.color = Color::rgb(0xffd9a0);
    light.intensity = 1.2;
    return light;
}

void PointLight::evaluate(const EvaluationContext&, FrameItem& item) const {
    const double size = item.transform.meanScale();
    item.marker = "light_marker";
    item.lights.push_back({
        .position = item.transform.origin,
        .radius = radius * size,
        .sourceRadius = sourceRadius * size,
        .color = toLinear(color, intensity),
        .falloff = falloffOf(*this),
        .shadowStrength = shadowStrength,
    });
}

std::vector<Field> PointLight::fields() {
    return {
        field(&PointLight::radius, "radius", Text::tr("Radius"), Text::tr("Where its light ends."),
              {.unit = Unit::Pixels, .min = 0, .handle = Handle::Radius}),
        field(&PointLight::sourceRadius, "source_radius", Text::tr("Source radius"),
              Text::tr("The size of the flame or bulb. Larger gives softer shadows, and 0 hard ones."),
              {.unit = Unit::Pixels, .min = 0, .step = 0.5, .handle = Handle::InnerRadius}),
        field(&PointLight::color, "color", Text::tr("Colour"), Text::tr("The colour of its light.")),
        field(&PointLight::intensity, "intensity", Text::tr("Intensity"),
              Text::tr("Multiplies the colour, in linear light. At 1, white light shows the art unchanged."),
              {.min = 0, .max = 1000, .step = 0.05}),
        field(&PointLight::falloff, "falloff", Text::tr("Falloff"),
              Text::tr("How it fades from its centre to its radius."),
              {.choices = {{"quadratic", Text::tr("Quadratic")},
                           {"linear", Text::tr("Linear")},
                           {"smooth", Text::tr("Smooth")},
                           {"constant", Text::tr("Constant")},
                           {"curve", Text::tr("Drawn curve")}}}),
        field(&PointLight::falloffCurve, "falloff_curve", Text::tr("Curve"),
              Text::tr("Its strength from the centre, at 0, to the radius, at 1."),
              {.min = 0, .max = 1, .shownIf = whenEqual<&PointLight::falloff, PointLight::FalloffShape::Drawn>}),
        field(&PointLight::shadowStrength, "shadow_strength", Text::tr("Shadow strength"),
              Text::tr("How dark its shadows are in the shadow pass. It has no effect on the lightmap."),
              {.min = 0, .max = 1, .step = 0.02}),
    };
}

const Kind& pointLightKind() {
    static const KindOf<PointLight> kind({
        .key = "point_light",
        .label = Text::tr("Point light"),
        .tip = Text::tr("A lamp that shines in all directions."),
        .family = Family::Light,
        .shortcut = "L",
    });
    return kind;
}

} // namespace gloam

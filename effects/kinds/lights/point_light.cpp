#include "effects/kinds/lights/point_light.h"

#include "effects/core/noise.h"
#include "effects/scene/assets.h"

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

double PointLight::flickerFactor(Clock clock) const {
    if (!clock.loops())
        clock.repetition = {.frames = flickerLoop};
    const Tally tally = Tally(clock.fps / flickerFrames, clock).closed();
    const int wavers = tally.period();
    const double x = tally.now();
    return 1 + flicker * (2 * wander(seed, x, wavers) + wander(~seed, 2 * x, 2 * wavers)) / 3;
}

void PointLight::evaluate(const EvaluationContext& context, FrameItem& item) const {
    Light& light = addLight(item, "light_marker");
    light.radius = radius * item.transform.meanScale();
    light.sourceRadius = sourceRadius * item.transform.meanScale();
    light.falloff = falloffOf(*this);
    if (flicker > 0 && !context.isStill)
        light.color = toLinear(color, intensity * flickerFactor(context.clock));
    if (cone && std::min(innerAngle, outerAngle) < 360)
        light.cone = {toRadians(std::min(innerAngle, outerAngle)) / 2, toRadians(outerAngle) / 2};
    if (const std::shared_ptr<ImageAsset> image = context.assets.imageFor(item, cookie.path))
        light.cookie = image->pixels();
}

std::vector<Field> PointLight::fields() {
    const auto flickers = [](const Record& light) { return static_cast<const PointLight&>(light).flicker > 0; };

    return fieldsAround({
        field(&PointLight::radius, "radius", Text::tr("Radius"), Text::tr("Where its light ends."),
              {.unit = Unit::Pixels, .min = 0, .handle = Handle::Radius}),
        field(&PointLight::sourceRadius, "source_radius", Text::tr("Source radius"),
              Text::tr("The size of the flame or bulb. Larger gives softer shadows, and 0 hard ones."),
              {.unit = Unit::Pixels, .min = 0, .step = 0.5, .handle = Handle::InnerRadius}),
        field(&PointLight::falloff, "falloff", Text::tr("Falloff"),
              Text::tr("How it fades from its centre to its radius."),
              {.choices = {{"quadratic", Text::tr("Quadratic")},
                           {"linear", Text::tr("Linear")},
                           {"smooth", Text::tr("Smooth")},
                           {"constant", Text::tr("Constant")},
                           {"curve", Text::tr("Drawn curve")}}}),
        field(&PointLight::falloffCurve, "falloff_curve", Text::tr("Curve"),
              Text::tr("Its strength from the centre, at 0, to the radius, at 1."),
              {.min = 0, .max = 1, .shownIf = whenEqual<&PointLight::falloff, FalloffShape::Drawn>}),
        field(&PointLight::cone, "cone", Text::tr("Cone"), Text::tr("It shines only the way it is rotated.")),
        field(&PointLight::innerAngle, "inner_angle", Text::tr("Inner angle"),
              Text::tr("The width of the part that is fully lit."),
              {.unit = Unit::Degrees,
               .min = 0,
               .max = 360,
               .handle = Handle::Angle,
               .shownIf = whenEqual<&PointLight::cone, true>}),
        field(&PointLight::outerAngle, "outer_angle", Text::tr("Outer angle"), Text::tr("The width of the whole cone."),
              {.unit = Unit::Degrees,
               .min = 0,
               .max = 360,
               .handle = Handle::Angle,
               .shownIf = whenEqual<&PointLight::cone, true>}),
        field(&PointLight::cookie, "cookie", Text::tr("Cookie"),
              Text::tr("An image that multiplies its light, stretched over its whole reach and turned with it.")),
        field(&PointLight::flicker, "flicker", Text::tr("Flicker"),
              Text::tr("How far its intensity wavers. A bake uses the steady value."),
              {.min = 0, .max = 1, .step = 0.02}),
        field(&PointLight::flickerFrames, "flicker_frames", Text::tr("Waver time"),
              Text::tr("How long one waver takes."),
              {.unit = Unit::Frames, .min = 1.5, .step = 0.5, .shownIf = flickers}),
        field(&PointLight::flickerLoop, "loop", Text::tr("Loop"),
              Text::tr("How long the flicker takes to repeat. With 0 it never does."),
              {.unit = Unit::Frames,
               .min = 0,
               .max = limits::frames,
               .minLabel = Text::tr("never"),
               .keyable = false,
               .shownIf = flickers}),
        seedField<PointLight>({.shownIf = flickers}),
    });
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

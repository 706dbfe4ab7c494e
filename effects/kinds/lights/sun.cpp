#include "effects/kinds/lights/sun.h"

namespace gloam {

std::vector<Field> Sun::fields() {
    return fieldsAround(
        {
            field(&Sun::elevation, "elevation", Text::tr("Elevation"),
                  Text::tr("Above the horizon. A caster of height h has a shadow h / tan(elevation) long."),
                  {.unit = Unit::Degrees, .min = 1, .max = 89, .handle = Handle::Aim}),
            field(&Sun::angularSize, "angular_size", Text::tr("Angular size"),
                  Text::tr("How wide it looks. Larger gives softer shadows, and 0 hard ones."),
                  {.unit = Unit::Degrees, .min = 0, .max = 30, .step = 0.25}),
        },
        {"height"});
}

Sun Sun::starter() {
    Sun sun;
    sun.color = Color::rgb(0xffe8c0);
    sun.intensity = 0.85;
    sun.rotation = 35;
    return sun;
}

void Sun::evaluate(const EvaluationContext&, FrameItem& item) const {
    addLight(item, "sun_marker").sun = {toRadians(angularSize) / 2, 1 / std::tan(toRadians(elevation))};
}

const Kind& sunKind() {
    static const KindOf<Sun> kind({
        .key = "sun",
        .label = Text::tr("Sun"),
        .tip = Text::tr("Parallel light over the whole scene, travelling the way it is rotated. Give casters a height, "
                        "or their shadows never end."),
        .family = Family::Light,
        .shortcut = "U",
    });
    return kind;
}

} // namespace gloam

#include "effects/kinds/lights/light_object.h"

namespace gloam {

std::vector<Field> LightObject::fieldsAround(std::vector<Field> own, std::initializer_list<std::string_view> without) {
    own.insert(own.begin(),
               {
                   field(&LightObject::color, "color", Text::tr("Colour"), Text::tr("The colour of its light.")),
                   field(&LightObject::intensity, "intensity", Text::tr("Intensity"),
                         Text::tr("Multiplies the colour, in linear light. At 1, white light shows the art unchanged."),
                         {.min = 0, .max = 1000, .step = 0.05}),
               });
    own.insert(
        own.end(),
        {
            field(&LightObject::height, "height", Text::tr("Height"),
                  Text::tr("It shines over the casters that are lower."), {.unit = Unit::Pixels, .min = 0.01}),
            field(&LightObject::haze, "haze", Text::tr("Haze"),
                  Text::tr("The share of it that shows in the air, even over black."),
                  {.min = 0, .max = 1, .step = 0.01}),
            field(&LightObject::shadowStrength, "shadow_strength", Text::tr("Shadow pass"),
                  Text::tr("How dark its shadows are in the shadow pass. It has no effect on the lightmap."),
                  {.min = 0, .max = 1, .step = 0.02}),
            field(&LightObject::group, "group", Text::tr("Light group"),
                  Text::tr("Lights with the same word here can be baked as one layer.")),
            field(&LightObject::ignores, "ignores", Text::tr("Ignores"),
                  Text::tr("Casters, or groups of them, that it shines through."), {.minLabel = Text::tr("nothing")}),
            field(&LightObject::live, "live", Text::tr("Live"),
                  Text::tr("The game draws it as it runs, so it is not baked.")),
        });
    std::erase_if(own, [&](const Field& field) { return std::ranges::count(without, field.key) > 0; });
    return own;
}

Light& LightObject::addLight(FrameItem& item, std::string_view marker) const {
    item.marker = marker;
    return item.lights.emplace_back(Light{
        .position = item.transform.origin,
        .color = toLinear(color, intensity),
        .shadowStrength = shadowStrength,
        .height = height,
        .haze = haze,
        .isLive = live,
        .group = group,
        .ignored = ignores,
        .direction = item.transform.xAxis == Vec2() ? Vec2{1, 0} : normalized(item.transform.xAxis),
    });
}

} // namespace gloam

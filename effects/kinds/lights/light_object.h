#pragma once

#include "effects/scene/kind.h"

namespace gloam {

/// The base of the kinds of light.
struct LightObject : Object {
    Color color = Color::rgb(0xffffff);
    double intensity = 1;
    double height = 64;
    double haze = 0;
    double shadowStrength = 0.25;
    QString group;
    std::vector<Id> ignores;
    bool live = false;

    /// Colour and intensity, then `own`, then the rest apart from those named in `without`.
    static std::vector<Field> fieldsAround(std::vector<Field> own,
                                           std::initializer_list<std::string_view> without = {});

    /// With all that the kinds share filled in.
    Light& addLight(FrameItem& item, std::string_view marker) const;
};

} // namespace gloam

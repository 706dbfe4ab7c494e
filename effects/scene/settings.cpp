#include "effects/scene/settings.h"

namespace gloam {

std::vector<Field> Settings::fields() {
    return {
        field(&Settings::size, "size", Text::tr("Size"),
              Text::tr("The width and height of the level, and of its lightmap."),
              {.unit = Unit::Pixels, .min = 1, .max = limits::side, .wholeNumbers = true}),
        field(&Settings::origin, "origin", Text::tr("Origin"),
              Text::tr("The coordinates of the level's top-left corner."), {.unit = Unit::Pixels}),
        field(&Settings::fps, "fps", Text::tr("Frame rate"), Text::tr("Frames per second."), {.min = 1, .max = 240}),
        field(&Settings::ambient, "ambient", Text::tr("Ambient"),
              Text::tr("The light that is everywhere, shadows included.")),
    };
}

const Kind& settingsKind() {
    static const KindOf<Settings> kind(
        {
            .key = "scene",
            .label = Text::tr("Scene"),
            .tip = Text::tr("The keys at the top of the file."),
        },
        {});
    return kind;
}

} // namespace gloam

#include "effects/scene/settings.h"

namespace gloam {

const Kind& settingsKind() {
    static const KindOf<Settings> kind(
        {
            .key = "scene",
            .label = Text::tr("Scene"),
            .tip = Text::tr("The keys at the top of the file."),
            .fields =
                {
                    field(&Settings::size, {.key = "size",
                                            .label = Text::tr("Size"),
                                            .tip = Text::tr("The width and height of the level, and of its lightmap."),
                                            .unit = Unit::Pixels,
                                            .min = 1,
                                            .max = limits::side,
                                            .wholeNumbers = true}),
                    field(&Settings::origin, {.key = "origin",
                                              .label = Text::tr("Origin"),
                                              .tip = Text::tr("The coordinates of the level's top-left corner."),
                                              .unit = Unit::Pixels}),
                    field(&Settings::fps, {.key = "fps",
                                           .label = Text::tr("Frame rate"),
                                           .tip = Text::tr("Frames per second."),
                                           .min = 1,
                                           .max = 240}),
                    field(&Settings::ambient, {.key = "ambient",
                                               .label = Text::tr("Ambient"),
                                               .tip = Text::tr("The light that is everywhere, shadows included.")}),
                },
        },
        {});
    return kind;
}

} // namespace gloam

#include "effects/scene/bake_options.h"

#include "effects/core/text.h"

namespace gloam {

const Section& BakeOptions::section() {
    static const Section bake{"bake", Text::tr("Bake"), true};
    return bake;
}

std::vector<Field> BakeOptions::fields() {
    return {
        field(&BakeOptions::output, "output", Text::tr("File"),
              Text::tr("A .png, or an .exr for linear light, relative to the scene. Without one, the editor names it "
                       "after the scene.")),
        field(&BakeOptions::pass, "pass", Text::tr("Pass"),
              Text::tr("Light is multiplied over the level, shadow is laid over it, and haze is added to it."),
              {.choices = {{"light", Text::tr("Light")},
                           {"shadow", Text::tr("Shadow, on transparency")},
                           {"haze", Text::tr("Haze")},
                           {"art", Text::tr("Art with light multiplied in")}}}),
        field(&BakeOptions::scale, "scale", Text::tr("Scale"),
              Text::tr("Pixels of the output for each of the scene's or, for pixel art, of the game's."),
              {.min = 1.0 / 64, .max = 16, .step = 0.125}),
        field(&BakeOptions::hasRegion, "region", Text::tr("Region"), Text::tr("Bake only a part of the scene.")),
        field(&BakeOptions::regionPosition, "region_position", Text::tr("From"),
              Text::tr("The region's top-left corner."),
              {.unit = Unit::Pixels, .shownIf = whenEqual<&BakeOptions::hasRegion, true>}),
        field(&BakeOptions::regionSize, "region_size", Text::tr("Size"), Text::tr("The region's width and height."),
              {.unit = Unit::Pixels, .min = 1, .shownIf = whenEqual<&BakeOptions::hasRegion, true>}),
        field(&BakeOptions::bits, "bits", Text::tr("Bits"), Text::tr("For each channel of a PNG."),
              {.choices = {{"8", Text::tr("8")}, {"16", Text::tr("16")}}}),
        field(&BakeOptions::range, "range", Text::tr("Range"),
              Text::tr("2× stores half the value, for light brighter than the art; the game doubles it. The viewport "
                       "shows it too."),
              {.choices = {{"1", Text::tr("1×")}, {"2", Text::tr("2×")}}}),
        field(&BakeOptions::dither, "dither", Text::tr("Dither"),
              Text::tr("Hide the steps of 8 bits under a faint pattern.")),
        field(&BakeOptions::layers, "layers", Text::tr("Layers"),
              Text::tr("Separate images, cropped to their reach, that a game can switch on and off."),
              {.choices = {{"none", Text::tr("None")},
                           {"group", Text::tr("One for each group")},
                           {"light", Text::tr("One for each light")}}}),
        field(&BakeOptions::chunk, "chunk", Text::tr("Chunk size"),
              Text::tr("Cut it into squares of this side, without their padding. 0 does not."),
              {.unit = Unit::Pixels, .min = 0, .max = 8192, .step = 64, .minLabel = Text::tr("whole")}),
        field(&BakeOptions::padding, "padding", Text::tr("Padding"),
              Text::tr("How much of its neighbours surrounds each chunk, so that filtering leaves no seam."),
              {.unit = Unit::Pixels,
               .min = 0,
               .max = 64,
               .shownIf = [](const Record& options) { return static_cast<const BakeOptions&>(options).chunk > 0; }}),
    };
}

} // namespace gloam

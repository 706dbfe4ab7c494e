#include "effects/scene/flipbook_options.h"

namespace gloam {

const Section& FlipbookOptions::section() {
    static const Section flipbook{"flipbook", Text::tr("Flipbook"), true};
    return flipbook;
}

std::vector<Field> FlipbookOptions::fields() {
    using Options = FlipbookOptions;
    const auto isSheet = whenEqual<&Options::layout, Layout::Sheet>;
    const auto hasRegion = whenEqual<&Options::hasRegion, true>;
    return {
        field(&Options::output, "flipbook.output", Text::tr("File"),
              Text::tr("Relative to the scene. Without one, the editor names it after the scene.")),
        field(&Options::layout, "flipbook.layout", Text::tr("Layout"), Text::tr("How the frames are stored."),
              {.choices = {{"sheet", Text::tr("Sheet with Aseprite JSON")},
                           {"strip", Text::tr("GameMaker strip")},
                           {"numbered", Text::tr("Numbered PNGs")},
                           {"gif", Text::tr("GIF")}}}),
        field(&Options::content, "flipbook.content", Text::tr("Content"), Text::tr("What the frames show."),
              {.choices = {{"picture", Text::tr("Picture")},
                           {"art", Text::tr("Art alone")},
                           {"light", Text::tr("Lightmap")}}}),
        field(&Options::objects, "flipbook.objects", Text::tr("Only"),
              Text::tr("These objects alone, unlit and on transparency. With none, the whole scene."),
              {.minLabel = Text::tr("the whole scene")}),
        field(&Options::transparent, "flipbook.transparent", Text::tr("Transparent"),
              Text::tr("Leave clear what nothing covers, in place of black."),
              {.shownIf = when<Options>(
                   [](const Options& all) { return all.objects.empty() && all.content != Content::Light; })}),
        field(&Options::alpha, "flipbook.alpha", Text::tr("Alpha"),
              Text::tr("Premultiplied is exact for additive effects, but the game must draw it that way."),
              {.choices = {{"straight", Text::tr("Straight")}, {"premultiplied", Text::tr("Premultiplied")}},
               .shownIf =
                   when<Options>([](const Options& all) { return all.isTransparent() && all.layout != Layout::Gif; })}),
        field(&Options::frame, "flipbook.frame", Text::tr("First frame"), Text::tr("Of the timeline."),
              {.min = 0, .max = limits::frames}),
        field(&Options::frames, "flipbook.frames", Text::tr("Frames"),
              Text::tr("How many. With 0, the length that suits the effects."),
              {.min = 0, .max = limits::flipbookFrames, .minLabel = Text::tr("to suit")}),
        field(&Options::loop, "flipbook.loop", Text::tr("Loop"),
              Text::tr("Make every effect close over these frames.")),
        field(&Options::tile, "flipbook.tile", Text::tr("Tile"),
              Text::tr("Make particles and fog repeat in space, from each side to the other.")),
        field(&Options::scale, "flipbook.scale", Text::tr("Scale"),
              Text::tr("Pixels of the output for each of the scene's."), {.min = 1.0 / 64, .max = 8, .step = 0.125}),
        field(&Options::hasRegion, "flipbook.region", Text::tr("Region"), Text::tr("Take only a part of the scene.")),
        field(&Options::regionPosition, "flipbook.region_position", Text::tr("From"),
              Text::tr("The region's top-left corner."), {.unit = Unit::Pixels, .shownIf = hasRegion}),
        field(&Options::regionSize, "flipbook.region_size", Text::tr("Size"),
              Text::tr("The region's width and height."), {.unit = Unit::Pixels, .min = 1, .shownIf = hasRegion}),
        field(&Options::trim, "flipbook.trim", Text::tr("Trim"),
              Text::tr("Cut off what is clear in every frame. All are cut alike, so the pivot stays put."),
              {.shownIf = when<Options>([](const Options& all) { return all.isTransparent() && !all.tile; })}),
        field(&Options::padding, "flipbook.padding", Text::tr("Padding"),
              Text::tr("Clear pixels between the frames of a sheet."),
              {.unit = Unit::Pixels, .min = 0, .max = 64, .shownIf = isSheet}),
        field(&Options::extrude, "flipbook.extrude", Text::tr("Extrude"),
              Text::tr("Repeat the edge of each frame of a sheet, so that filtering finds no seam."),
              {.unit = Unit::Pixels, .min = 0, .max = 64, .shownIf = isSheet}),
        field(&Options::page, "flipbook.page", Text::tr("Page size"),
              Text::tr("The longest side of a sheet. Frames that do not fit go on further pages."),
              {.unit = Unit::Pixels, .min = 16, .max = 16'384, .step = 256, .shownIf = isSheet}),
    };
}

} // namespace gloam

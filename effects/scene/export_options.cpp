#include "effects/scene/export_options.h"

namespace gloam {

const Section& ExportOptions::section() {
    static const Section engines{"export", Text::tr("Export"), true};
    return engines;
}

std::vector<Field> ExportOptions::fields() {
    using Options = ExportOptions;
    return {
        field(&Options::output, "export.output", Text::tr("Folder"),
              Text::tr("Relative to the scene. Without one, the editor names it after the scene.")),
        field(&Options::engine, "export.to", Text::tr("Engine"), Text::tr("What the export runs in."),
              {.choices = {{"godot", Text::tr("Godot 4")},
                           {"gamemaker", Text::tr("GameMaker")},
                           {"love", Text::tr("LÖVE")},
                           {"json", Text::tr("JSON, for any engine")}}}),
        field(&Options::withArt, "export.with_art", Text::tr("With art"),
              Text::tr("Add the art, and make the folder a playable demo.")),
        field(&Options::layers, "export.layers", Text::tr("Layers"),
              Text::tr("Which lights the game can switch and dim together."),
              {.choices = {{"group", Text::tr("One for each group")}, {"light", Text::tr("One for each light")}}}),
        field(&Options::scale, "export.scale", Text::tr("Light scale"),
              Text::tr("Pixels of the lightmap for each of the scene's or, for pixel art, of the game's."),
              {.min = 1.0 / 64, .max = 4, .step = 0.125}),
    };
}

} // namespace gloam

#include "effects/scene/settings.h"

namespace gloam {

std::vector<std::optional<Vec2>> Settings::memberStarts() const {
    std::vector<std::optional<Vec2>> starts;
    for (size_t i = 0; i < members.items.size(); ++i)
        starts.push_back(member(i).isPlaced ? std::optional(member(i).position) : std::nullopt);
    return starts;
}

std::vector<Field> Settings::fields() {
    static const Section party{"party", Text::tr("Party")};
    static const Section pixelArt{"pixel_art", Text::tr("Pixel art")};
    const auto in = [](const Section& section, Field description) {
        description.section = &section;
        description.keyable = false;
        return description;
    };
    const auto routine = [&](Field description) { return in(party, std::move(description)); };
    std::vector<Field> fields{
        field(&Settings::size, "size", Text::tr("Size"),
              Text::tr("The width and height of the level, and of its lightmap."),
              {.unit = Unit::Pixels, .min = 1, .max = limits::side, .wholeNumbers = true, .keyable = false}),
        field(&Settings::origin, "origin", Text::tr("Origin"),
              Text::tr("The coordinates of the level's top-left corner."), {.unit = Unit::Pixels, .keyable = false}),
        field(&Settings::fps, "fps", Text::tr("Frame rate"), Text::tr("Frames per second."),
              {.min = 1, .max = 240, .keyable = false}),
        field(&Settings::ambient, "ambient", Text::tr("Ambient"),
              Text::tr("The light that is everywhere, shadows included.")),
        field(&Settings::isPixelArt, "enabled", Text::tr("Enabled"),
              Text::tr("Compute light on the game's pixel grid, so that it stays crisp at any zoom."),
              in(pixelArt, {})),
        field(&Settings::pixelSize, "pixel_size", Text::tr("Pixel size"),
              Text::tr("The side of one of the game's pixels, in the scene's."),
              in(pixelArt,
                 {.unit = Unit::Pixels, .min = 1, .max = 64, .shownIf = whenEqual<&Settings::isPixelArt, true>})),
        field(
            &Settings::bands, "bands", Text::tr("Bands"),
            Text::tr("How many steps each light fades in. With 0 it fades smoothly."),
            in(pixelArt,
               {.min = 0, .max = 64, .minLabel = Text::tr("none"), .shownIf = whenEqual<&Settings::isPixelArt, true>})),
        field(&Settings::dithersBands, "dither_bands", Text::tr("Dither bands"),
              Text::tr("Blend the steps with an ordered pattern."),
              in(pixelArt, {.shownIf =
                                [](const Record& settings) {
                                    return static_cast<const Settings&>(settings).style().bands > 0;
                                }})),
        field(&Settings::jumpFrames, "jump_frames", Text::tr("Jump time"),
              Text::tr("How long each member is in the air."),
              routine({.unit = Unit::Frames, .min = 1, .max = limits::jumpFrames})),
        field(&Settings::lift, "lift", Text::tr("Lift"), Text::tr("The height of a jump's arc."),
              routine({.unit = Unit::Pixels, .min = 0})),
        field(&Settings::stagger, "stagger", Text::tr("Stagger"),
              Text::tr("How long after one member the next one jumps."),
              routine({.unit = Unit::Frames, .min = 0, .max = limits::jumpFrames})),
        field(&Settings::landingFrames, "landing_frames", Text::tr("Landing time"),
              Text::tr("How long the leader holds after landing, before control returns."),
              routine({.unit = Unit::Frames, .min = 0, .max = limits::jumpFrames})),
        field(&Settings::spacing, "spacing", Text::tr("Spacing"), Text::tr("The distance between members in line."),
              routine({.unit = Unit::Pixels, .min = 0, .max = 10'000})),
        field(&Settings::walkSpeed, "walk_speed", Text::tr("Walking speed"),
              Text::tr("In walk mode, and while the line forms again."),
              routine({.unit = Unit::PixelsPerSecond, .min = 1, .max = 10'000})),
        field(&Settings::members, "members", Text::tr("Members"), Text::tr("Who jumps, the leader first."),
              routine({.min = 1, .max = limits::members})),
    };
    for (Field& one : nested(&Settings::bake, BakeOptions::fields()))
        fields.push_back(in(BakeOptions::section(), std::move(one)));
    for (Field& one : nested(&Settings::flipbook, FlipbookOptions::fields()))
        fields.push_back(in(FlipbookOptions::section(), std::move(one)));
    for (Field& one : nested(&Settings::exporting, ExportOptions::fields()))
        fields.push_back(in(ExportOptions::section(), std::move(one)));
    return fields;
}

Settings Settings::starter() {
    Settings settings;
    settings.ambient = Color::rgb(0x62668a); // Dusk: art can be seen before the first light is placed.
    return settings;
}

const Kind& settingsKind() {
    static const KindOf<Settings> kind(
        {.key = "scene", .label = Text::tr("Scene"), .tip = Text::tr("The keys at the top of the file.")}, false);
    return kind;
}

} // namespace gloam

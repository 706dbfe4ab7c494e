#pragma once

#include "effects/scene/bake_options.h"
#include "effects/scene/export_options.h"
#include "effects/scene/flipbook_options.h"
#include "effects/scene/kind.h"
#include "effects/scene/party.h"

namespace gloam {

/// The scene's own properties. It passes for the object with the empty id, so that it is edited like any other.
struct Settings : Object {
    Vec2 size{640, 360};
    Vec2 origin;
    int fps = 30;
    Color ambient;

    bool isPixelArt = false;
    int pixelSize = 1;
    int bands = 0;
    bool dithersBands = false;

    BakeOptions bake;
    FlipbookOptions flipbook;
    ExportOptions exporting;

    int jumpFrames = 10;
    double lift = 30;
    int stagger = 3;
    int landingFrames = 0;
    double spacing = 24;
    double walkSpeed = 90;
    Records members{PartyMember::type(), 3};

    Rect bounds() const { return {origin, origin + size}; }
    LightStyle style() const {
        return {isPixelArt ? pixelSize : 0, isPixelArt ? bands : 0, dithersBands, int(bake.range) + 1, bake.dither};
    }
    Routine routine() const { return {{jumpFrames, lift}, stagger, landingFrames, spacing, walkSpeed / fps}; }
    const PartyMember& member(size_t index) const { return static_cast<const PartyMember&>(*members.items[index]); }
    /// For each member, the place that the user gave it, if any.
    std::vector<std::optional<Vec2>> memberStarts() const;

    static std::vector<Field> fields();
    static Settings starter();
};

const Kind& settingsKind();

} // namespace gloam

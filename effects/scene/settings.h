#pragma once

#include "effects/scene/kind.h"

namespace gloam {

/// The scene's own properties. It passes for the object with the empty id, so that it is edited like any other.
struct Settings : Object {
    Vec2 size{640, 360};
    Vec2 origin;
    int fps = 30;
    Color ambient;

    Rect bounds() const { return {origin, origin + size}; }

    static std::vector<Field> fields();
    static Settings starter() {
        Settings settings;
        settings.ambient = Color::rgb(0x4a4e69); // Dusk: art can be seen before the first light is placed.
        return settings;
    }
};

const Kind& settingsKind();

} // namespace gloam

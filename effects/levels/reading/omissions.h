#pragma once

#include "effects/core/text.h"

/// What several formats leave out, in the same words.
namespace gloam::omitted {

inline QString parallax() {
    return Text::tr("Parallax is left out: such layers lie where they do at rest.");
}
inline QString text() {
    return Text::tr("Text is not shown.");
}
inline QString animation() {
    return Text::tr("Animations stand still at one frame.");
}
inline QString unknownTiles() {
    return Text::tr("Tiles that their tileset no longer has are left out.");
}
inline QString shaders() {
    return Text::tr("Shaders, materials and blend modes are left out.");
}
inline QString code() {
    return Text::tr("What the game's code draws or creates is left out.");
}
inline QString properties() {
    return Text::tr("The custom properties of objects are left out.");
}

} // namespace gloam::omitted

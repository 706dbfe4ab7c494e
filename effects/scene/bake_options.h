#pragma once

#include "effects/scene/field.h"

namespace gloam {

/// How a scene is baked. It is kept in the scene, so that the editor and a build script make the same files.
struct BakeOptions : Record {
    enum class Content { Light, Shadow, Haze, LitArt };
    enum class Bits { Eight, Sixteen };
    enum class Range { Single, Double };
    enum class Layers { None, ByGroup, ByLight };

    QString output;
    Content pass = Content::Light;
    double scale = 1;
    bool hasRegion = false;
    Vec2 regionPosition;
    Vec2 regionSize{256, 256};
    Bits bits = Bits::Eight;
    Range range = Range::Single;
    bool dither = false;
    Layers layers = Layers::None;
    int chunk = 0;
    int padding = 2;

    static const Section& section();
    static std::vector<Field> fields();
};

} // namespace gloam

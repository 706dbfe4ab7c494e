#pragma once

#include "effects/scene/field.h"

namespace gloam {

/// How frames of a scene become a flipbook. It is kept in the scene, as the bake's settings are.
struct FlipbookOptions : Record {
    enum class Content { Picture, Art, Light };
    enum class Layout { Sheet, Strip, Numbered, Gif };
    enum class Alpha { Straight, Premultiplied };

    QString output;
    Layout layout = Layout::Sheet;
    Content content = Content::Picture;
    std::vector<Id> objects;
    bool transparent = false;
    Alpha alpha = Alpha::Straight;
    int frame = 0;
    /// 0 for the length that suits the effects.
    int frames = 0;
    bool loop = true;
    bool tile = false;
    double scale = 1;
    bool hasRegion = false;
    Vec2 regionPosition;
    Vec2 regionSize{64, 64};
    bool trim = false;
    int padding = 0;
    int extrude = 0;
    int page = 2048;

    bool isTransparent() const { return content != Content::Light && (transparent || !objects.empty()); }

    static const Section& section();
    static std::vector<Field> fields();
};

} // namespace gloam

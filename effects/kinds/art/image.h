#pragma once

#include "effects/scene/assets.h"
#include "effects/scene/kind.h"

namespace gloam {

/// The base of the kinds that draw an image file.
struct ImageObject : Object {
    ImagePath image;
    Vec2 pivot;
    double opacity = 1;
    bool smooth = false;

    /// Its own fields, then `more`.
    static std::vector<Field> fields(std::initializer_list<Field> more = {});

    /// Adds the picture to `item`. If the image cannot be read, adds a placeholder and a problem, and returns null.
    std::shared_ptr<ImageAsset> addPicture(const EvaluationContext& context, FrameItem& item) const;
};

struct Image : ImageObject {
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& imageKind();

} // namespace gloam

#pragma once

#include "effects/scene/kind.h"

namespace gloam {

// Post passes act on the whole picture, in the outliner's order, wherever their markers stand.

const Kind& silhouetteKind();
const Kind& fogKind();
const Kind& staticKind();
const Kind& bloomKind();

inline void addPass(FrameItem& item, PostPass pass) {
    item.marker = "pass_marker";
    item.passes.push_back(std::move(pass));
}

} // namespace gloam

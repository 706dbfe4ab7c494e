#pragma once

#include "effects/scene/kind.h"

namespace gloam {

struct Group : Object {};

inline const Kind& groupKind() {
    static const KindOf<Group> kind({
        .key = "group",
        .label = Text::tr("Group"),
        .tip = Text::tr("Moves, hides and locks its children together."),
    });
    return kind;
}

} // namespace gloam

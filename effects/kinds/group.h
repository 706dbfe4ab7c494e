#pragma once

#include "effects/scene/scene.h"

namespace gloam {

struct Group : Object {
    bool whole = false;

    static std::vector<Field> fields() {
        return {field(&Group::whole, "whole", Text::tr("Picked whole"),
                      Text::tr("It has one marker, and a click picks all of it. Further clicks go to its parts."))};
    }

    void evaluate(const EvaluationContext&, FrameItem& item) const { item.marker = whole ? "effect_marker" : ""; }
};

inline const Kind& groupKind() {
    static const KindOf<Group> kind({
        .key = "group",
        .label = Text::tr("Group"),
        .tip = Text::tr("Moves, hides and locks its children together."),
    });
    return kind;
}

} // namespace gloam

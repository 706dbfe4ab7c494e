#pragma once

#include "effects/kinds/jumps/jump_marker.h"

namespace gloam {

struct JumpPad : Object {
    Id marker;
    Vec2 size{24, 24};
    Trigger fire;

    static std::vector<Field> fields();
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
    void addToCourse(const Scene& scene, Course& course) const;

    Shape area(const Affine& transform) const {
        return transformed(Shape{ringOf(Rect{size / -2, size / 2})}, transform);
    }
};

const Kind& jumpPadKind();

} // namespace gloam

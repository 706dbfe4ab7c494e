#include "effects/kinds/jumps/jump_pad.h"

namespace gloam {

std::vector<Field> JumpPad::fields() {
    Field link = markerField<JumpPad>(Text::tr("Where its jump lands."));
    link.isRequired = true;
    return {
        link,
        field(&JumpPad::size, "size", Text::tr("Size"),
              Text::tr("The area around its position that the leader steps on."), {.unit = Unit::Pixels, .min = 1}),
        field(&JumpPad::fire, "fire", Text::tr("Fire"),
              Text::tr("Each key plays its cutscene from that frame of the timeline.")),
    };
}

void JumpPad::evaluate(const EvaluationContext&, FrameItem& item) const {
    item.marker = "pad_marker";
    item.zone = area(item.transform);
}

void JumpPad::addToCourse(const Scene& scene, Course& course) const {
    const Affine transform = scene.transformOf(id);
    if (const std::optional<Landing> landing = landingAt(scene, marker))
        course.launchers.push_back({id, transform.origin, area(transform), *landing});
}

const Kind& jumpPadKind() {
    static const KindOf<JumpPad> kind({
        .key = "jump_pad",
        .label = Text::tr("Jump pad"),
        .tip = Text::tr("Sends the party to a marker when the leader steps on it."),
        .family = Family::Jump,
        .shortcut = "J",
    });
    return kind;
}

} // namespace gloam

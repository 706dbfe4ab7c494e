#include "effects/kinds/jumps/jump_marker.h"

namespace gloam {

const Kind& jumpMarkerKind() {
    static const KindOf<JumpMarker> kind({
        .key = "jump_marker",
        .label = Text::tr("Jump marker"),
        .tip = Text::tr("A place where jumps land."),
        .family = Family::Jump,
        .shortcut = "M",
    });
    return kind;
}

std::optional<Landing> landingAt(const Scene& scene, const Id& marker) {
    const Object* object = scene.find(marker);
    if (!object || object->kind != &jumpMarkerKind())
        return std::nullopt;
    return Landing{marker, scene.transformOf(marker).origin};
}

} // namespace gloam

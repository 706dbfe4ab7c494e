#include "effects/kinds/jumps/wind_zone.h"

namespace gloam {

std::vector<Field> WindZone::fields() {
    return {
        field(&WindZone::points, "points", Text::tr("Points"), Text::tr("Its corners, relative to its position."),
              {.unit = Unit::Pixels}),
        markerField<WindZone>(Text::tr("Where it carries a jump that touches it. Without one, it leaves jumps alone.")),
        field(&WindZone::curveFrames, "curve_frames", Text::tr("Curve time"),
              Text::tr("The rest of a caught jump takes at least this long."),
              {.unit = Unit::Frames, .min = 1, .max = limits::jumpFrames}),
    };
}

void WindZone::evaluate(const EvaluationContext&, FrameItem& item) const {
    item.marker = "wind_marker";
    item.zone = {transformed(points, item.transform)};
}

void WindZone::addToCourse(const Scene& scene, Course& course) const {
    // The outline as drawn, so that a zone with no thickness at all still catches.
    const auto contact = [area = Shape{transformed(points, scene.transformOf(id))}](Vec2 from, Vec2 to) {
        return firstContact(area, from, to);
    };
    if (const std::optional<Landing> landing = landingAt(scene, marker))
        course.deflectors.push_back({id, *landing, curveFrames, contact});
}

const Kind& windZoneKind() {
    static const KindOf<WindZone> kind({
        .key = "wind_zone",
        .label = Text::tr("Wind zone"),
        .tip = Text::tr("Catches a jump that crosses it, and carries it to a marker."),
        .family = Family::Jump,
        .shortcut = "Z",
    });
    return kind;
}

} // namespace gloam

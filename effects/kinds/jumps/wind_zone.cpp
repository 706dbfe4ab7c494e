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
        field(&WindZone::strength, "strength", Text::tr("Strength"),
              Text::tr("How hard it blows the particles within it."),
              {.unit = Unit::Acceleration, .min = 0, .max = 100'000, .step = 5, .heading = Text::tr("Particles")}),
        field(&WindZone::direction, "direction", Text::tr("Direction"),
              Text::tr("The way it blows them, clockwise from the right."),
              {.unit = Unit::Degrees, .handle = Handle::Direction}),
        field(&WindZone::gusts, "gusts", Text::tr("Gusts"), Text::tr("The share by which its strength wavers."),
              {.min = 0, .max = 2, .step = 0.05}),
        field(&WindZone::gustRate, "gust_rate", Text::tr("Gust rate"), Text::tr("How often it wavers."),
              {.unit = Unit::PerSecond,
               .min = 0.01,
               .max = 60,
               .step = 0.05,
               .keyable = false,
               .shownIf = whenSet(&WindZone::gusts)}),
        seedField<WindZone>({.shownIf = whenSet(&WindZone::gusts)}),
    };
}

void WindZone::evaluate(const EvaluationContext&, FrameItem& item) const {
    item.marker = "wind_marker";
    item.zone = {transformed(points, item.transform)};
    if (strength > 0 && points.size() >= 3)
        item.winds.push_back({item.zone.front(),
                              normalized(item.transform.mapVector(directionOf(direction))) * strength, gusts, gustRate,
                              std::uint32_t(seed)});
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
        .tip = Text::tr("Blows particles, and carries a jump that crosses it to a marker."),
        .family = Family::Jump,
        .shortcut = "Z",
    });
    return kind;
}

} // namespace gloam

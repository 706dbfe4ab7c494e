#include "effects/kinds/casters/polygon_caster.h"

#include "effects/geometry/clipping.h"

namespace gloam {

void PolygonCaster::evaluate(const EvaluationContext&, FrameItem& item) const {
    std::vector<Ring> placedHoles;
    for (const Ring& hole : holes)
        placedHoles.push_back(transformed(hole, item.transform));
    material.addTo(item, filled(transformed(points, item.transform), placedHoles));
}

std::vector<Field> PolygonCaster::fields() {
    return withMaterial<PolygonCaster>({
        field(&PolygonCaster::points, "points", Text::tr("Points"),
              Text::tr("Its corners, relative to its position. It may be concave or cross itself."),
              {.unit = Unit::Pixels}),
        field(&PolygonCaster::holes, "holes", Text::tr("Holes"), Text::tr("Outlines that are cut out of it."),
              {.unit = Unit::Pixels}),
    });
}

const Kind& polygonCasterKind() {
    static const KindOf<PolygonCaster> kind({
        .key = "polygon_caster",
        .label = Text::tr("Polygon caster"),
        .tip = Text::tr("A wall, or any other outline that blocks light."),
        .family = Family::Caster,
        .shortcut = "P",
    });
    return kind;
}

} // namespace gloam

#include "effects/kinds/casters/circle_caster.h"

namespace gloam {

void CircleCaster::evaluate(const EvaluationContext&, FrameItem& item) const {
    const Affine& transform = item.transform;
    if (radius * transform.meanScale() == 0) {
        material.addTo(item, Shape());
    } else if (transform.keepsCircles() && !material.lit) {
        material.addTo(item, Occluder::of(Circle{transform.origin, radius * transform.meanScale()}));
    } else {
        const double tolerance = 0.005 / std::max(length(transform.xAxis), length(transform.yAxis));
        material.addTo(item, transformed(Shape{ringOf(Circle{{}, radius}, tolerance)}, transform));
    }
}

std::vector<Field> CircleCaster::fields() {
    return withMaterial<CircleCaster>({
        field(&CircleCaster::radius, "radius", Text::tr("Radius"), Text::tr("From its position to its rim."),
              {.unit = Unit::Pixels, .min = 0, .handle = Handle::Radius}),
    });
}

const Kind& circleCasterKind() {
    static const KindOf<CircleCaster> kind({
        .key = "circle_caster",
        .label = Text::tr("Circle caster"),
        .tip = Text::tr("A pillar, or anything else round that blocks light."),
        .family = Family::Caster,
        .shortcut = "C",
    });
    return kind;
}

} // namespace gloam

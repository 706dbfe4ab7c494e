#include "effects/kinds/casters/wall_line.h"

#include "effects/geometry/clipping.h"

namespace gloam {

std::vector<Field> WallLine::fields() {
    std::vector<Field> fields = withMaterial<WallLine>({
        field(&WallLine::points, "points", Text::tr("Points"),
              Text::tr("Its corners, relative to its position. The last does not join the first."),
              {.unit = Unit::Pixels, .isOpenLine = true}),
    });
    std::erase_if(
        fields, [](const Field& field) { return field.key == "lit" || field.key == "lit_depth"; }); // It has no inside.
    return fields;
}

void WallLine::evaluate(const EvaluationContext&, FrameItem& item) const {
    // Too thin to see, and thick enough to close a T-junction and to be a shape like any other.
    constexpr double halfThickness = 1.0 / 256;
    material.addTo(item, points.size() < 2 ? Shape() : thickened(transformed(points, item.transform), halfThickness));
}

const Kind& wallLineKind() {
    static const KindOf<WallLine> kind({
        .key = "wall_line",
        .label = Text::tr("Wall line"),
        .tip = Text::tr("A wall with no thickness, which blocks light from both sides."),
        .family = Family::Caster,
        .shortcut = "N",
    });
    return kind;
}

} // namespace gloam

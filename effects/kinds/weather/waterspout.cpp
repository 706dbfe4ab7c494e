#include "effects/kinds/weather/waterspout.h"

namespace gloam {
namespace {

constexpr size_t columns = 33;
constexpr double pi = std::numbers::pi;

/// `down` is −1 for the upper funnel and 1 for the lower; `t` is in radians.
Mesh funnelOf(const Waterspout& spout, double down, double t, const Affine& transform) {
    Mesh mesh{columns};
    for (int row = 0; row < spout.rows; ++row) {
        const double freedom = spout.pinned ? std::min(1.0, row / 4.0) : 1;
        const double shift = -spout.sway * std::sin(t + down * pi * row / 6) * freedom;
        const double mouth = std::min(1.0, (spout.rows - 1 - row) / (spout.rows / 3.0));
        for (size_t column = 0; column < columns; ++column) {
            // Round the near side of the funnel. Bands wind about it, at whole multiples of t so that they loop too.
            const double around = pi * (double(column) / (columns - 1) - 0.5);
            const double height = down * row * (1 - std::cos(around) / 8);
            const double band = 0.5 + 0.3 * std::sin(2 * around + 0.95 * height + 4 * t) +
                                0.14 * std::sin(5 * around + 1.5 * height + 7 * t) - 0.16 * std::sin(around);
            const double edge = column == 0 || column + 1 == columns ? 0 : 1 - 0.3 * std::cos(around);
            const Vec2 place{shift + (spout.width + spout.flare * row) * std::sin(around),
                             down * row * spout.rowHeight};
            mesh.vertices.push_back({transform.map(place), spout.colors.at(band).faded(spout.opacity * edge * mouth)});
        }
    }
    return mesh;
}

} // namespace

Waterspout Waterspout::starter() {
    Waterspout spout;
    spout.sway = 10;
    spout.flare = 3;
    return spout;
}

void Waterspout::evaluate(const EvaluationContext& context, FrameItem& item) const {
    const double t = 2 * pi * Tally(*this, "speed", context.clock, 1.0 / 360).closed().now();
    const Vec2 corner{width + flare * (rows - 1), rowHeight * (rows - 1)};
    item.marker = "effect_marker";
    item.extent =
        transformed(ringOf(Rect{{-corner.x, upper ? -corner.y : 0}, {corner.x, lower ? corner.y : 0}}), item.transform);
    for (const double down : {-1, 1})
        if (down < 0 ? upper : lower)
            item.drawings.push_back(Drawing::of(funnelOf(*this, down, t, item.transform), {lit}));
}

std::vector<Field> Waterspout::fields() {
    return {
        field(&Waterspout::width, "width", Text::tr("Waist"), Text::tr("Its half-width at the centre."),
              {.unit = Unit::Pixels, .min = 0, .handle = Handle::Radius}),
        field(&Waterspout::rows, "rows", Text::tr("Rows"), Text::tr("In each funnel."), {.min = 2, .max = 256}),
        field(&Waterspout::rowHeight, "row_height", Text::tr("Row height"), Text::tr("From one row to the next."),
              {.unit = Unit::Pixels, .min = 0, .max = 1000, .step = 0.25}),
        field(&Waterspout::flare, "flare", Text::tr("Flare"), Text::tr("What each row adds to the half-width."),
              {.unit = Unit::Pixels, .min = 0, .max = 1000, .step = 0.25}),
        field(&Waterspout::sway, "sway", Text::tr("Sway"), Text::tr("How far its rows swing to each side."),
              {.unit = Unit::Pixels, .min = 0, .max = 10'000}),
        field(&Waterspout::speed, "speed", Text::tr("Speed"), Text::tr("360° is one swing there and back."),
              {.unit = Unit::DegreesPerSecond, .min = -36'000, .max = 36'000, .step = 5}),
        field(&Waterspout::upper, "upper", Text::tr("Upper funnel"), Text::tr("The one that widens upward.")),
        field(&Waterspout::lower, "lower", Text::tr("Lower funnel"), Text::tr("The one that widens downward.")),
        field(&Waterspout::pinned, "pinned", Text::tr("Pin the waist"),
              Text::tr("The waist stays at its position, which may follow an actor.")),
        field(&Waterspout::colors, "colors", Text::tr("Colours"),
              Text::tr("From the troughs of its bands to their crests.")),
        field(&Waterspout::opacity, "opacity", Text::tr("Opacity"), Text::tr("Of all of it."),
              {.min = 0, .max = 1, .step = 0.02}),
        field(&Waterspout::lit, "lit", Text::tr("Lit"), Text::tr("The lightmap darkens it, as it does the art.")),
    };
}

const Kind& waterspoutKind() {
    static const KindOf<Waterspout> kind({
        .key = "waterspout",
        .label = Text::tr("Waterspout"),
        .tip = Text::tr("Two swaying funnels that meet at a waist."),
        .family = Family::Effect,
        .shortcut = "Shift+Y",
    });
    return kind;
}

} // namespace gloam

#include "effects/kinds/weather/lightning.h"

#include "effects/core/noise.h"
#include "effects/kinds/particles/sprite_textures.h"
#include "effects/kinds/weather/bolt.h"
#include "effects/scene/animator.h"

namespace gloam {
namespace {

std::vector<std::array<Vec2, 2>> segmentsOf(const std::vector<Ring>& lines) {
    std::vector<std::array<Vec2, 2>> segments;
    for (const Ring& line : lines)
        for (size_t i = 1; i < line.size(); ++i)
            segments.push_back({line[i - 1], line[i]});
    return segments;
}

/// `weight` thins and fades it.
void addLines(const Lightning& look, const std::vector<Ring>& lines, double scale, double level, double weight,
              FrameItem& item) {
    if (lines.empty())
        return;
    const std::vector<std::array<Vec2, 2>> segments = segmentsOf(lines);
    if (look.glow > 0) {
        const double size = 12 * look.outerWidth * scale * weight;
        SpriteList halo;
        for (const auto& [from, to] : segments)
            halo.add((from + to) / 2, (to - from) / 2 + normalized(to - from) * (size / 2), size,
                     look.glowColor.faded(look.glow * level * weight * 0.2 / std::sqrt(look.strands)));
        item.drawings.push_back(Drawing::of(halo.finish(textureOf(BuiltInTexture::Soft)), {.isAdditive = true}));
    }
    for (const auto& [width, opacity] :
         {std::pair(look.outerWidth, look.outerOpacity), {look.coreWidth, look.coreOpacity}})
        item.drawings.push_back(Drawing::of(
            Strokes{segments, width * scale * weight, look.color.faded(opacity * level * std::sqrt(weight))}));
}

} // namespace

Lightning Lightning::starter() {
    Lightning lightning;
    lightning.glow = 0.5;
    return lightning;
}

Timing Lightning::timing(const Clock& clock) const {
    Timing timing{{clock.paceOf(Text::tr("redraws"), redrawRate)}, interval * clock.fps};
    if (interval > 0)
        timing.paces.push_back(clock.paceOf(Text::tr("strikes"), 1 / interval));
    return timing;
}

void Lightning::evaluate(const EvaluationContext& context, FrameItem& item) const {
    const Clock& clock = context.clock;
    const Vec2 from = item.transform.origin;
    const Vec2 to = context.stage->placeOf(endFollows).value_or(item.transform.map(end));
    item.marker = "effect_marker";

    const std::uint32_t redraw = Tally(*this, "redraw_rate", clock).closed().indexAt(clock.frame);
    std::uint32_t strike = redraw;
    double level = opacity;
    if (interval > 0) {
        const Tally strikes = Tally(1 / interval, clock).closed();
        const double count = strikes.at(clock.frame - firstFrame) + 1e-6;
        const double spent = (count - std::floor(count)) * interval / clock.paceOf({}, 1 / interval).factor / duration;
        strike = strikes.indexAt(clock.frame - firstFrame);
        level *= std::max(0.0, 1 - spent * spent);
    }
    const double scale = item.transform.meanScale();
    const Bolt bolt = level > 0 ? boltOf(*this, from, to, scale, strike, redraw) : Bolt();
    addLines(*this, bolt.forks, scale, level, 0.6, item);
    addLines(*this, bolt.strands, scale, level, 1, item);
    if (flash > 0 && !bolt.strands.empty())
        item.lights.push_back(
            {.position = (from + to) / 2,
             .radius = flashRadius * scale,
             .sourceRadius = 6 * scale,
             .color = toLinear(lerp(color, glowColor, 0.3), flash * level * (0.6 + 0.4 * hashed(seed, redraw))),
             .falloff = {{0, 0, 1, 0}},
             .isLive = true});
}

std::vector<Field> Lightning::fields() {
    const Field share{.min = 0, .max = 1, .step = 0.02};
    const Field width{.unit = Unit::Pixels, .min = 0, .max = 256, .step = 0.1};
    return {
        field(&Lightning::end, "end", Text::tr("End"), Text::tr("Where it strikes, relative to its position."),
              {.unit = Unit::Pixels, .handle = Handle::Point, .shownIf = std::not_fn(whenSet(&Lightning::endFollows))}),
        field(&Lightning::endFollows, "end_follows", Text::tr("End follows"),
              Text::tr("An object or a member of the party that it strikes.")),
        field(&Lightning::strands, "strands", Text::tr("Strands"), Text::tr("How many run between its ends."),
              {.min = 1, .max = 16}),
        field(&Lightning::step, "step", Text::tr("Step"), Text::tr("The shortest and the longest, along its line."),
              {.unit = Unit::Pixels, .min = 0.5}),
        field(&Lightning::jitter, "jitter", Text::tr("Jitter"),
              Text::tr("How far its corners stray from the line: at least, and in the middle at most."),
              {.unit = Unit::Pixels, .min = 0, .max = 10'000}),
        field(&Lightning::bend, "bend", Text::tr("Bend"), Text::tr("How far the line itself meanders."), share),
        field(&Lightning::forks, "forks", Text::tr("Forks"), Text::tr("Thinner branches that end in the air."),
              {.min = 0, .max = 64}),
        field(&Lightning::forkLength, "fork_length", Text::tr("Fork length"),
              Text::tr("The longest, as a share of its own length."),
              {.min = 0, .max = 1, .step = 0.02, .shownIf = whenSet(&Lightning::forks)}),
        field(&Lightning::redrawRate, "redraw_rate", Text::tr("Redraws"), Text::tr("How often it takes a new shape."),
              {.unit = Unit::PerSecond, .min = 0, .max = 240}),
        field(&Lightning::interval, "interval", Text::tr("Strikes every"),
              Text::tr("From its first frame on. With 0 it is always there."),
              {.unit = Unit::Seconds, .min = 0, .max = 3600, .step = 0.1, .minLabel = Text::tr("always")}),
        field(
            &Lightning::duration, "duration", Text::tr("Strike lasts"), Text::tr("How long each strike takes to fade."),
            {.unit = Unit::Seconds, .min = 0.01, .max = 3600, .step = 0.05, .shownIf = whenSet(&Lightning::interval)}),
        seedField<Lightning>(),
        field(&Lightning::color, "color", Text::tr("Colour"), Text::tr("Of its strands."),
              {.heading = Text::tr("Look")}),
        field(&Lightning::opacity, "opacity", Text::tr("Opacity"),
              Text::tr("Of all of it, its glow and its flash too."), share),
        field(&Lightning::outerWidth, "outer_width", Text::tr("Outer width"),
              Text::tr("Of the faint line under each segment."), width),
        field(&Lightning::outerOpacity, "outer_opacity", Text::tr("Outer opacity"), Text::tr("Of that line."), share),
        field(&Lightning::coreWidth, "core_width", Text::tr("Core width"), Text::tr("Of the bright line on top."),
              width),
        field(&Lightning::coreOpacity, "core_opacity", Text::tr("Core opacity"), Text::tr("Of that line."), share),
        field(&Lightning::glow, "glow", Text::tr("Glow"), Text::tr("A soft halo around it."),
              {.min = 0, .max = 2, .step = 0.05}),
        field(&Lightning::glowColor, "glow_color", Text::tr("Glow colour"),
              Text::tr("Of the halo. It tints the flash too.")),
        field(&Lightning::flash, "flash", Text::tr("Flash"),
              Text::tr("The intensity of a light at its middle, which casts shadows. It is never baked."),
              {.min = 0, .max = 1000, .step = 0.05}),
        field(&Lightning::flashRadius, "flash_radius", Text::tr("Flash radius"), Text::tr("Where that light ends."),
              {.unit = Unit::Pixels, .min = 0, .step = 5, .shownIf = whenSet(&Lightning::flash)}),
    };
}

const Kind& lightningKind() {
    static const KindOf<Lightning> kind({
        .key = "lightning",
        .label = Text::tr("Lightning"),
        .tip = Text::tr("A bolt or an arc between two points."),
        .family = Family::Effect,
        .shortcut = "Y",
    });
    return kind;
}

} // namespace gloam

#include "effects/kinds/particles/starfield.h"

#include "effects/core/noise.h"
#include "effects/kinds/motion/births.h"
#include "effects/kinds/particles/sprite_textures.h"

namespace gloam {
namespace {

/// Of the direction (2, 1, 1), which is the slowest to reach the camera.
constexpr double leastApproach = 0.8164;

/// Adds a star that has flown this far in this many seconds, if it can be seen.
void addStar(const Starfield& field, Dice dice, double flown, double seconds, const Affine& transform,
             SpriteList& sprites) {
    const double toward = 2 + dice.next();
    const Vec2 aside{dice.spread(), dice.spread()};
    const double unit = 1 / std::sqrt(toward * toward + dot(aside, aside));
    const double focalLength = field.area.x / 2 / std::tan(toRadians(field.fieldOfView) / 2);
    const auto depthAt = [&](double flight) { return field.distance - toward * unit * flight; };
    const auto seenAt = [&](double flight) { return aside * (unit * flight * focalLength / depthAt(flight)); };
    if (depthAt(flown) <= 0)
        return;
    const double size = (field.startSize + field.growth * seconds) * focalLength / depthAt(flown);
    const double trail = field.style == Starfield::Style::Dots ? 0 : field.trail * field.speed;
    const Vec2 head = seenAt(flown);
    const Vec2 tail = seenAt(std::max(0.0, flown - trail));
    const Rect window{field.area / -2, field.area / 2};
    if (!window.grown(size).contains(tail) || size > window.longestSide())
        return;
    // One that all but grazes the camera would reach far beyond the window.
    const Vec2 axis = normalized(aside) * (std::min(gloam::distance(head, tail), 2 * window.longestSide()) / 2);
    const Color hue = dice.next() < 0.5 ? Color::rgb(0x7fa8ff) : Color::rgb(0xffb070);
    sprites.add(transform.map(tail + axis), transform.mapVector(axis + normalized(aside) * (size / 2)),
                size * transform.meanScale(),
                lerp(field.color, hue, field.colorVariance * dice.next()).faded(field.opacity));
}

} // namespace

Starfield Starfield::starter() {
    Starfield field;
    field.style = Style::Streaks;
    field.colorVariance = 0.6;
    field.opacity = 0.9;
    field.distance = 80;
    return field;
}

Timing Starfield::timing(const Clock& clock) const {
    const bool isSteady = speed > 0 && !tracks.find(*kind->field("speed"));
    const double seconds = isSteady ? std::min(life, distance / (speed * leastApproach)) : life;
    return {.paces = {clock.paceOf(Text::tr("rate"), rate)},
            .shortestLoop = seconds * clock.fps,
            .particles = visible ? peakOf(*this, "rate") * seconds : 0};
}

void Starfield::evaluate(const EvaluationContext& context, FrameItem& item) const {
    item.marker = "effect_marker";
    item.extent = transformed(ringOf(Rect{area / -2, area / 2}), item.transform);
    if (!mayHaveParticles(context, item))
        return;
    const Clock& clock = context.clock;
    const Tally births = Tally(*this, "rate", clock).closed();
    const Tally flight(*this, "speed", clock);
    SpriteList sprites;
    for (int born = clock.frame;
         clock.frame - born <= life * clock.fps && (flight.now() - flight.at(born)) * leastApproach < distance;
         --born) {
        const Births cohort(births, clock.wrapped(born));
        for (size_t i = 0; i < cohort.count(); ++i) {
            const double headStart = cohort.headStartOf(i);
            const double flown = flight.now() - std::lerp(flight.at(born), flight.at(born - 1), headStart);
            if (const double seconds = (clock.frame - born + headStart) / clock.fps; seconds < life)
                addStar(*this, Dice(seed, clock.wrapped(born), std::uint32_t(i)), flown, seconds, item.transform,
                        sprites);
        }
    }
    constexpr std::array textures{BuiltInTexture::Disc, BuiltInTexture::Streak, BuiltInTexture::Bar};
    item.drawings.push_back(Drawing::of(sprites.finish(textureOf(textures[size_t(style)])), {.isAdditive = true}));
    item.drawings.back().bounds = boundsOf(item.extent);
}

std::vector<Field> Starfield::fields() {
    return {
        field(&Starfield::area, "area", Text::tr("Area"),
              Text::tr("The window around its position through which the stars are seen."),
              {.unit = Unit::Pixels, .min = 1, .handle = Handle::Size}),
        field(&Starfield::rate, "rate", Text::tr("Rate"), Text::tr("How many stars are made each second."),
              {.unit = Unit::PerSecond, .min = 0, .max = 100'000, .step = 5}),
        field(&Starfield::speed, "speed", Text::tr("Speed"),
              Text::tr("In the units of its space, each second. Key it to jump to warp."),
              {.unit = Unit::PerSecond, .min = 0, .max = 100'000}),
        field(&Starfield::distance, "distance", Text::tr("Distance"),
              Text::tr("From the camera to where the stars are made."), {.min = 1, .max = 100'000}),
        field(&Starfield::fieldOfView, "field_of_view", Text::tr("Field of view"), Text::tr("Across its width."),
              {.unit = Unit::Degrees, .min = 5, .max = 170}),
        field(&Starfield::startSize, "start_size", Text::tr("Start size"),
              Text::tr("Of a new star, in the units of its space."), {.min = 0, .max = 1000, .step = 0.02}),
        field(&Starfield::growth, "growth", Text::tr("Growth"), Text::tr("What a star's size gains each second."),
              {.unit = Unit::PerSecond, .min = 0, .max = 1000, .step = 0.02}),
        field(&Starfield::life, "life", Text::tr("Life"),
              Text::tr("A star ends after this, if it has not passed the camera."),
              {.unit = Unit::Seconds, .min = 0.01, .max = 120, .step = 0.5}),
        field(
            &Starfield::style, "style", Text::tr("Style"),
            Text::tr("A streak fades along its trail, and a beam does not."),
            {.choices = {{"dots", Text::tr("Dots")}, {"streaks", Text::tr("Streaks")}, {"beams", Text::tr("Beams")}}}),
        field(&Starfield::trail, "trail", Text::tr("Trail"),
              Text::tr("It reaches back to where the star was this long ago."),
              {.unit = Unit::Seconds, .min = 0, .max = 10, .step = 0.01, .shownIf = whenSet(&Starfield::style)}),
        field(&Starfield::color, "color", Text::tr("Colour"), Text::tr("Of the stars.")),
        field(&Starfield::colorVariance, "color_variance", Text::tr("  varies by"),
              Text::tr("How far some lean to blue, and some to orange."), {.min = 0, .max = 1, .step = 0.02}),
        field(&Starfield::opacity, "opacity", Text::tr("Opacity"), Text::tr("How much each star adds."),
              {.min = 0, .max = 1, .step = 0.02}),
        seedField<Starfield>(),
    };
}

const Kind& starfieldKind() {
    static const KindOf<Starfield> kind({
        .key = "starfield",
        .label = Text::tr("Starfield"),
        .tip = Text::tr("Stars that fly at the camera."),
        .family = Family::Effect,
        .shortcut = "Shift+E",
    });
    return kind;
}

} // namespace gloam

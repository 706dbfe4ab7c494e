#include "effects/kinds/particles/emitter.h"

namespace gloam {
namespace {

using Form = Emitter::Form;

Field variance(double Emitter::* member, std::string_view key) {
    return field(member, key, Text::tr("  varies by"),
                 Text::tr("The share by which that differs, either way, between particles."),
                 {.min = 0, .max = 1, .step = 0.02});
}

std::vector<Field> birthFields() {
    const auto isRound =
        when<Emitter>([](const Emitter& e) { return e.shape == Form::Circle || e.shape == Form::Ring; });
    return {
        field(&Emitter::shape, "shape", Text::tr("Shape"), Text::tr("Where particles are born."),
              {.choices = {{"point", Text::tr("Point")},
                           {"line", Text::tr("Line")},
                           {"circle", Text::tr("Circle")},
                           {"ring", Text::tr("Ring")},
                           {"box", Text::tr("Box")},
                           {"polygon", Text::tr("Polygon")}},
               .heading = Text::tr("Emission")}),
        field(&Emitter::end, "end", Text::tr("End"), Text::tr("Of the line, which starts at its position."),
              {.unit = Unit::Pixels, .handle = Handle::Point, .shownIf = whenEqual<&Emitter::shape, Form::Line>}),
        field(&Emitter::radius, "radius", Text::tr("Radius"), Text::tr("Of the circle, or of the middle of the ring."),
              {.unit = Unit::Pixels, .min = 0, .handle = Handle::Radius, .shownIf = isRound}),
        field(&Emitter::thickness, "thickness", Text::tr("Thickness"), Text::tr("Of the ring."),
              {.unit = Unit::Pixels, .min = 0, .shownIf = whenEqual<&Emitter::shape, Form::Ring>}),
        field(
            &Emitter::area, "area", Text::tr("Area"), Text::tr("The width and height of the box around its position."),
            {.unit = Unit::Pixels, .min = 0, .handle = Handle::Size, .shownIf = whenEqual<&Emitter::shape, Form::Box>}),
        field(&Emitter::points, "points", Text::tr("Points"),
              Text::tr("The polygon's corners, relative to its position."),
              {.unit = Unit::Pixels, .shownIf = whenEqual<&Emitter::shape, Form::Polygon>}),
        field(&Emitter::rate, "rate", Text::tr("Rate"), Text::tr("How many are born each second."),
              {.unit = Unit::PerSecond, .min = 0, .max = 100'000'000}),
        field(&Emitter::burst, "burst", Text::tr("Burst"),
              Text::tr("How many are born at once: at its first frame, or else at each key of Fire."),
              {.min = 0, .max = 100'000'000, .minLabel = Text::tr("none")}),
        field(&Emitter::burstInterval, "burst_interval", Text::tr("Burst every"),
              Text::tr("The time from one burst to the next. With 0 they do not repeat."),
              {.unit = Unit::Seconds,
               .min = 0,
               .max = 3600,
               .step = 0.05,
               .minLabel = Text::tr("once"),
               .keyable = false,
               .shownIf = whenSet(&Emitter::burst)}),
        field(&Emitter::fire, "fire", Text::tr("Fire"), Text::tr("Each key is a burst at that frame of the timeline."),
              {.shownIf = whenSet(&Emitter::burst)}),
        field(&Emitter::prewarm, "prewarm", Text::tr("Pre-warm"),
              Text::tr("At its first frame it is already in full flow.")),
        seedField<Emitter>(),
    };
}

std::vector<Field> launchFields() {
    const auto isUpright = std::not_fn(whenSet(&Emitter::stretch));
    return {
        field(&Emitter::life, "life", Text::tr("Life"), Text::tr("How long a particle lasts."),
              {.unit = Unit::Seconds, .min = 0.01, .max = 120, .step = 0.05, .heading = Text::tr("At birth")}),
        variance(&Emitter::lifeVariance, "life_variance"),
        field(&Emitter::speed, "speed", Text::tr("Speed"), Text::tr("How fast it sets off."),
              {.unit = Unit::PixelsPerSecond, .min = -100'000, .max = 100'000}),
        variance(&Emitter::speedVariance, "speed_variance"),
        field(&Emitter::direction, "direction", Text::tr("Direction"),
              Text::tr("The way it sets off, clockwise from the right."),
              {.unit = Unit::Degrees, .handle = Handle::Direction, .shownIf = whenEqual<&Emitter::outward, false>}),
        field(&Emitter::spread, "spread", Text::tr("Spread"), Text::tr("The width of the fan around that direction."),
              {.unit = Unit::Degrees, .min = 0, .max = 360, .handle = Handle::Angle}),
        field(&Emitter::outward, "outward", Text::tr("Outward"),
              Text::tr("It sets off away from the emitter's position."), {.shownIf = whenSet(&Emitter::shape)}),
        field(&Emitter::size, "size", Text::tr("Size"), Text::tr("The height of its picture."),
              {.unit = Unit::Pixels, .min = 0, .max = 4096, .step = 0.5}),
        variance(&Emitter::sizeVariance, "size_variance"),
        field(&Emitter::angle, "angle", Text::tr("Angle"), Text::tr("How far its picture is turned."),
              {.unit = Unit::Degrees, .shownIf = isUpright}),
        field(&Emitter::angleVariance, "angle_variance", Text::tr("  varies by"), Text::tr("Either way."),
              {.unit = Unit::Degrees, .min = 0, .max = 180, .shownIf = isUpright}),
        field(&Emitter::spin, "spin", Text::tr("Spin"), Text::tr("How fast its picture turns, clockwise."),
              {.unit = Unit::DegreesPerSecond, .step = 5, .shownIf = isUpright}),
        field(&Emitter::spinVariance, "spin_variance", Text::tr("  varies by"), Text::tr("Either way."),
              {.unit = Unit::DegreesPerSecond, .min = 0, .step = 5, .shownIf = isUpright}),
    };
}

std::vector<Field> forceFields() {
    const Field acceleration{.unit = Unit::Acceleration, .min = -100'000, .max = 100'000, .step = 5};
    Field first = acceleration;
    first.heading = Text::tr("Forces");
    const auto bounces = whenEqual<&Emitter::collision, Emitter::Collision::Bounce>;
    return {
        field(&Emitter::gravity, "gravity", Text::tr("Gravity"),
              Text::tr("A steady pull, y down, however the emitter is turned."), first),
        field(&Emitter::drag, "drag", Text::tr("Drag"),
              Text::tr("Each second, speed falls by a factor of e to this power."),
              {.unit = Unit::PerSecond, .min = 0, .max = 100, .step = 0.05}),
        field(&Emitter::radial, "radial", Text::tr("Radial"),
              Text::tr("A push away from the emitter. A negative one pulls."), acceleration),
        field(&Emitter::tangential, "tangential", Text::tr("Tangential"),
              Text::tr("A push clockwise around the emitter."), acceleration),
        field(&Emitter::orbit, "orbit", Text::tr("Orbit"),
              Text::tr("Carries particles clockwise around the emitter, at a steady distance."),
              {.unit = Unit::DegreesPerSecond, .min = -3600, .max = 3600, .step = 5}),
        field(&Emitter::turbulence, "turbulence", Text::tr("Turbulence"), Text::tr("The push of shifting eddies."),
              {.unit = Unit::Acceleration, .min = 0, .max = 100'000, .step = 5}),
        field(&Emitter::turbulenceSize, "turbulence_size", Text::tr("Eddy size"), Text::tr("Of the turbulence."),
              {.unit = Unit::Pixels,
               .min = 1,
               .max = 10'000,
               .keyable = false,
               .shownIf = whenSet(&Emitter::turbulence)}),
        field(&Emitter::turbulenceRate, "turbulence_rate", Text::tr("Eddy rate"),
              Text::tr("How often the eddies change."),
              {.unit = Unit::PerSecond, .min = 0, .max = 60, .step = 0.05, .shownIf = whenSet(&Emitter::turbulence)}),
        field(&Emitter::wind, "wind", Text::tr("Wind"), Text::tr("How much wind zones blow them."),
              {.min = 0, .max = 100, .step = 0.05}),
        field(&Emitter::collision, "collision", Text::tr("On casters"),
              Text::tr("What a particle does when it meets a caster."),
              {.choices = {{"none", Text::tr("Pass")}, {"bounce", Text::tr("Bounce")}, {"die", Text::tr("Die")}}}),
        field(&Emitter::bounciness, "bounciness", Text::tr("Bounciness"),
              Text::tr("The share that it keeps of its speed into the caster."),
              {.min = 0, .max = 1, .step = 0.02, .shownIf = bounces}),
        field(&Emitter::friction, "friction", Text::tr("Friction"),
              Text::tr("The share that it loses of its speed along the caster."),
              {.min = 0, .max = 1, .step = 0.02, .shownIf = bounces}),
    };
}

std::vector<Field> lookFields() {
    const auto hasSprite = whenSet(&Emitter::sprite);
    return {
        field(&Emitter::gradient, "gradient", Text::tr("Colour"), Text::tr("From birth to death, with alpha."),
              {.heading = Text::tr("Over life")}),
        field(&Emitter::opacityCurve, "opacity_curve", Text::tr("Opacity"),
              Text::tr("Multiplies its alpha, from birth to death."), {.min = 0, .max = 1}),
        field(&Emitter::sizeCurve, "size_curve", Text::tr("Size"),
              Text::tr("Multiplies its size, from birth to death."), {.min = 0, .max = 1}),
        field(&Emitter::speedCurve, "speed_curve", Text::tr("Speed"),
              Text::tr("Multiplies how far it moves, from birth to death."), {.min = 0, .max = 1}),
        field(&Emitter::sprite, "sprite", Text::tr("Sprite"),
              Text::tr("Your own image, a strip of frames, or Aseprite's JSON."), {.heading = Text::tr("Look")}),
        field(&Emitter::texture, "texture", Text::tr("Texture"), Text::tr("What it looks like without a sprite."),
              {.choices = builtInTextures(), .shownIf = std::not_fn(hasSprite)}),
        field(&Emitter::spriteFrames, "sprite_frames", Text::tr("Frames"),
              Text::tr("How many the strip has. 0 takes it from a name such as spark_strip4.png."),
              {.min = 0, .max = 256, .minLabel = Text::tr("by name"), .keyable = false, .shownIf = hasSprite}),
        field(&Emitter::animation, "animation", Text::tr("Animation"), Text::tr("How the sprite's frames are played."),
              {.choices = {{"life", Text::tr("Once over life")},
                           {"loop", Text::tr("Looping")},
                           {"random", Text::tr("One at random")}},
               .shownIf = hasSprite}),
        field(&Emitter::spriteFps, "sprite_fps", Text::tr("Frame rate"), Text::tr("Of the looping sprite."),
              {.unit = Unit::PerSecond,
               .min = 0,
               .max = 240,
               .keyable = false,
               .shownIf = whenEqual<&Emitter::animation, Emitter::Animation::Looping>}),
        field(&Emitter::smooth, "smooth", Text::tr("Smooth"),
              Text::tr("Blend the sprite's pixels. Leave it off for pixel art."), {.shownIf = hasSprite}),
        field(&Emitter::tint, "tint", Text::tr("Tint"), Text::tr("Multiplies the colour of all its particles.")),
        field(&Emitter::opacity, "opacity", Text::tr("Opacity"), Text::tr("Of all its particles."),
              {.min = 0, .max = 1, .step = 0.02}),
        field(&Emitter::stretch, "stretch", Text::tr("Stretch"),
              Text::tr("A particle points the way it moves, and is longer by what it covers in this time."),
              {.unit = Unit::Seconds, .min = 0, .max = 10, .step = 0.005}),
        field(&Emitter::blend, "blend", Text::tr("Blend"),
              Text::tr("Additive particles only brighten, as fire and magic do."),
              {.choices = {{"normal", Text::tr("Normal")}, {"additive", Text::tr("Additive")}}}),
        field(&Emitter::lit, "lit", Text::tr("Lit"), Text::tr("The lightmap darkens them, as it does the art.")),
    };
}

} // namespace

std::vector<Field> Emitter::fields() {
    std::vector<Field> all;
    for (const auto some : {birthFields, launchFields, forceFields, lookFields})
        std::ranges::move(some(), std::back_inserter(all));
    return all;
}

} // namespace gloam

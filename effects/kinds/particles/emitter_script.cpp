#include "effects/kinds/particles/emitter_script.h"

#include "effects/core/noise.h"
#include "effects/kinds/motion/births.h"
#include "effects/scene/past.h"

namespace gloam {
namespace {

/// A one-shot takes no part in a loop.
Clock clockOf(const Emitter& emitter, Clock clock) {
    if (lastBirthOf(emitter, 0))
        clock.repetition.frames = 0;
    return clock;
}

/// All its particles are wrapped into a tile, so one that is smaller than the scene gets fewer, and looks as dense.
double shareOf(const EvaluationContext& context) {
    const Vec2 scene = context.stage->scene.settings().size;
    const Vec2 tile = context.clock.repetition.tile ? context.clock.repetition.tile->size() : scene;
    return std::min(1.0, tile.x * tile.y / (scene.x * scene.y));
}

Vec2 placeInPolygon(const Ring& points, Dice& dice) {
    const Shape polygon{points};
    for (int attempt = 0; attempt < 32 && points.size() >= 3; ++attempt)
        if (const Vec2 place = boundsOf(points).at({dice.next(), dice.next()}); contains(polygon, place))
            return place;
    // It is so thin that its outline will do.
    const auto side = size_t(dice.next() * double(points.size()));
    return points.empty() ? Vec2() : lerp(points[side], points[(side + 1) % points.size()], dice.next());
}

/// Evenly, by length or by area.
Vec2 birthplace(const Emitter& emitter, Dice& dice) {
    const auto between = [&](double inner, double outer) {
        const double radius = std::sqrt(std::lerp(inner * inner, outer * outer, dice.next()));
        return directionOf(360 * dice.next()) * radius;
    };
    switch (emitter.shape) {
    case Emitter::Form::Point: break;
    case Emitter::Form::Line: return emitter.end * dice.next();
    case Emitter::Form::Circle: return between(0, emitter.radius);
    case Emitter::Form::Ring:
        return between(std::max(0.0, emitter.radius - emitter.thickness / 2), emitter.radius + emitter.thickness / 2);
    case Emitter::Form::Box: return {emitter.area.x / 2 * dice.spread(), emitter.area.y / 2 * dice.spread()};
    case Emitter::Form::Polygon: return placeInPolygon(emitter.points, dice);
    }
    return {};
}

/// `before` and `now` are the emitter's transforms at the two ends of the step.
Particle particleOf(const Emitter& emitter, const Affine& before, const Affine& now, double headStart, int fps,
                    Dice dice) {
    const auto varied = [&](double value, double variance) { return value * (1 + variance * dice.spread()); };
    Particle particle{.headStart = headStart, .variant = dice.next()};
    particle.life = std::max(1e-3, varied(emitter.life, emitter.lifeVariance) * fps);
    particle.size = varied(emitter.size, emitter.sizeVariance) * now.meanScale();
    particle.angle = (emitter.angle + emitter.angleVariance * dice.spread()) / 360;
    particle.spin = (emitter.spin + emitter.spinVariance * dice.spread()) / 360 / fps;
    const double speed = varied(emitter.speed, emitter.speedVariance) * now.meanScale() / fps;
    const double turn = emitter.spread / 2 * dice.spread();
    const Vec2 place = birthplace(emitter, dice);
    const double heading = emitter.outward && place != Vec2() ? angleOf(place) : emitter.direction;
    particle.velocity = normalized(now.mapVector(directionOf(heading + turn))) * speed;
    particle.position = lerp(now.map(place), before.map(place), headStart);
    return particle;
}

} // namespace

double longestLifeOf(const Emitter& emitter, int fps) {
    return peakOf(emitter, "life") * (1 + peakOf(emitter, "life_variance")) * fps;
}

std::optional<int> lastBirthOf(const Emitter& emitter, int start) {
    const Track* rate = emitter.tracks.find(*emitter.kind->field("rate"));
    const bool flowsForEver =
        rate ? rate->keys.back().value != Value(0.0) || (emitter.prewarm && rate->keys.front().value != Value(0.0))
             : emitter.rate > 0;
    if (flowsForEver || (emitter.burstInterval > 0 && peakOf(emitter, "burst") > 0))
        return std::nullopt;
    const std::vector<int> firings = firingFrames(emitter);
    return std::max({start, rate ? rate->keys.back().frame : 0, firings.empty() ? 0 : firings.back()});
}

Waves eddiesOf(const Emitter& emitter, const Clock& clock) {
    return {{emitter.seed, 5, 2.5 * emitter.turbulenceSize, emitter.turbulenceSize},
            Tally(0, clock),
            Tally(emitter, "turbulence_rate", clock)};
}

EmitterScript::EmitterScript(const Emitter& emitter, const EvaluationContext& context)
    : emitter_(emitter),
      past_(*context.past),
      start_(context.stage->scene.firstFrameOf(emitter)),
      clock_(clockOf(emitter, context.clock)),
      share_(shareOf(context)),
      births_(Tally(emitter, "rate", clock_, share_).closed()),
      eddies_(eddiesOf(emitter, clock_)),
      firings_(firingFrames(emitter)) {
    if (std::ranges::any_of(emitter.speedCurve.points, [](Vec2 point) { return point.y != 1; }))
        pace_ =
            std::make_shared<OverLife<float>>(overLife([&](double age) { return float(emitter.speedCurve.at(age)); }));
}

Swarm::Step EmitterScript::stepAt(int frame) {
    frame = clock_.wrapped(frame);
    const std::shared_ptr<const Past::Snapshot> now = past_.at(std::max(frame, start_));
    const auto& posed = static_cast<const Emitter&>(*now->scene.find(emitter_.id));
    const Affine transform = now->scene.transformOf(emitter_.id);
    const Affine before = past_.at(std::max(frame - 1, start_))->scene.transformOf(emitter_.id);

    const Births steady(births_, frame);
    const size_t flowing = frame > start_ || emitter_.prewarm || clock_.loops() ? steady.count() : 0;
    return {forcesAt(frame, posed, transform, now->winds),
            flowing + burstsAt(frame) * size_t(std::ceil(posed.burst * share_)),
            [=, &posed, keepAlive = now, fps = clock_.fps](size_t index) {
                return particleOf(posed, before, transform, index < flowing ? steady.headStartOf(index) : 0, fps,
                                  Dice(posed.seed, frame, std::uint32_t(index)));
            }};
}

size_t EmitterScript::burstsAt(int frame) const {
    const size_t fired = frame >= start_ && std::ranges::binary_search(firings_, frame);
    if (emitter_.burstInterval == 0)
        return firings_.empty() ? frame == start_ : fired;
    if (frame < start_ && !emitter_.prewarm && !clock_.loops())
        return 0;
    const Tally bursts = Tally(std::min<double>(clock_.fps, 1 / emitter_.burstInterval), clock_).closed();
    return fired + Births(bursts, frame - start_).count();
}

Forces EmitterScript::forcesAt(int frame, const Emitter& posed, const Affine& transform,
                               std::span<const Wind> winds) const {
    const double fps = clock_.fps;
    const double scale = transform.meanScale();
    const double toAcceleration = scale / (fps * fps);
    Forces forces{
        .gravity = posed.gravity * toAcceleration,
        .damping = std::exp(-posed.drag / fps),
        .center = transform.origin,
        .radial = posed.radial * toAcceleration,
        .tangential = posed.tangential * toAcceleration,
        .orbit = posed.orbit / 360 / fps,
        .pace = pace_,
        .diesOnContact = posed.collision == Emitter::Collision::Die,
        .bounciness = posed.bounciness,
        .friction = posed.friction,
    };
    if (posed.turbulence > 0 && scale > 0)
        for (const Wave& wave : eddies_.at(frame))
            forces.turbulence.push_back(
                {wave.frequency / scale, wave.phase, wave.amplitude * posed.turbulence * toAcceleration});
    for (const Wind& wind : posed.wind > 0 ? winds : std::span<const Wind>()) {
        const Tally gusts = Tally(wind.gustsPerSecond, clock_).closed();
        const double level = 1 + wind.gusts * wander(wind.seed, gusts.at(frame), gusts.period());
        forces.winds.push_back({wind.area, wind.acceleration * (level * posed.wind / (fps * fps))});
    }
    if (posed.collision != Emitter::Collision::None)
        forces.obstacles = past_.obstaclesAt(frame, emitter_.id);
    return forces;
}

} // namespace gloam

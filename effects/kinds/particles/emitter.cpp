#include "effects/kinds/particles/emitter.h"

#include "effects/kinds/motion/births.h"
#include "effects/kinds/particles/emitter_script.h"
#include "effects/scene/assets.h"
#include "effects/scene/past.h"

namespace gloam {
namespace {

/// For the checkpoints of all the scene's emitters together.
constexpr double seekingBytes = 256e6;

/// Of these sorted frames, in any span of this length; and at least one.
double mostWithin(const std::vector<int>& frames, double span) {
    std::ptrdiff_t most = 1;
    for (auto first = frames.begin(); first != frames.end(); ++first)
        most = std::max(most, std::lower_bound(first, frames.end(), *first + span) - first);
    return double(most);
}

Ring extentOf(const Emitter& emitter) {
    switch (emitter.shape) {
    case Emitter::Form::Line: return {{}, emitter.end};
    case Emitter::Form::Box: return ringOf(Rect{emitter.area / -2, emitter.area / 2});
    case Emitter::Form::Polygon: return emitter.points;
    default: return {}; // A radius has a handle that shows it.
    }
}

SpriteTexture textureOf(const Emitter& emitter, Assets& assets, FrameItem& item) {
    const std::shared_ptr<ImageAsset> image = assets.imageFor(item, emitter.sprite.path);
    if (!image)
        return textureOf(emitter.texture);
    return {image->asTexture(), image->frameCount(emitter.spriteFrames), emitter.smooth};
}

Appearance appearanceOf(const Emitter& emitter, SpriteTexture texture, int fps) {
    const auto colorAt = [&](double age) {
        const Color color = emitter.gradient.at(age).faded(emitter.opacity * emitter.opacityCurve.at(age));
        return multiplied(color, emitter.tint);
    };
    const auto isUsed = [&](std::string_view key) {
        const Field& field = *emitter.kind->field(key);
        return field.get(emitter) != Value(0.0) || emitter.tracks.find(field);
    };
    return {
        .size = overLife([&](double age) { return float(emitter.sizeCurve.at(age)); }),
        .color = overLife(colorAt),
        .texture = std::move(texture),
        .playing = emitter.sprite.path.isEmpty() ? Appearance::Playing::Still : Appearance::Playing(emitter.animation),
        .framesPerFrame = emitter.spriteFps / fps,
        .spins = std::ranges::any_of(std::array{"angle", "angle_variance", "spin", "spin_variance"}, isUsed),
        .stretch = emitter.stretch * fps,
    };
}

} // namespace

Emitter Emitter::starter() {
    Emitter emitter;
    emitter.rate = 70;
    emitter.lifeVariance = 0.3;
    emitter.speed = 120;
    emitter.speedVariance = 0.35;
    emitter.spread = 40;
    emitter.size = 11;
    emitter.sizeVariance = 0.4;
    emitter.gravity = {0, 110};
    emitter.gradient = {{{0, Color::rgb(0xfff6d8)}, {0.35, Color::rgb(0xffb648)}, {1, Color::rgb(0xe8401c)}}};
    emitter.opacityCurve = {{{0, 1}, {0.65, 0.9}, {1, 0}}};
    emitter.sizeCurve = {{{0, 1}, {1, 0.5}}};
    emitter.blend = Blending::Additive;
    return emitter;
}

Timing Emitter::timing(const Clock& clock) const {
    const double frames = longestLifeOf(*this, clock.fps);
    const double burstSize = peakOf(*this, "burst");
    const double bursts = mostWithin(firingFrames(*this), frames) +
                          (burstInterval > 0 ? std::floor(frames / std::max(1.0, burstInterval * clock.fps)) : 0);
    Timing timing{.particles = visible ? peakOf(*this, "rate") * frames / clock.fps + burstSize * bursts : 0};
    if (const std::optional<int> lastBirth = lastBirthOf(*this, clock.frame)) {
        timing.end = *lastBirth + int(std::ceil(frames));
        return timing;
    }
    timing.shortestLoop = life * clock.fps;
    timing.paces.push_back(clock.paceOf(Text::tr("rate"), rate));
    if (burstInterval > 0 && burstSize > 0)
        timing.paces.push_back(clock.paceOf(Text::tr("bursts"), 1 / burstInterval));
    if (turbulence > 0 && clock.loops())
        timing.paces.push_back({Text::tr("turbulence"), eddiesOf(*this, clock).paceFactor()});
    return timing;
}

void Emitter::evaluate(const EvaluationContext& context, FrameItem& item) const {
    item.marker = "effect_marker";
    item.extent = transformed(extentOf(*this), item.transform);
    const std::shared_ptr<Swarm> swarm = context.past->memoryOf<Swarm>(id);
    const int fps = context.clock.fps;
    const Appearance appearance = appearanceOf(*this, textureOf(*this, context.assets, item), fps);
    if (!mayHaveParticles(context, item))
        return;
    EmitterScript script(*this, context);
    const double bytesEach = double(sizeof(ParticleBlock)) / ParticleBlock::capacity;
    Sprites sprites =
        swarm->at(context.clock.frame,
                  {[&](int frame) { return script.stepAt(frame); }, int(std::ceil(longestLifeOf(*this, fps))),
                   size_t(seekingBytes / bytesEach / std::max(1e4, context.particles))},
                  appearance, *context.progress);
    sprites.wrap = context.clock.repetition.tile;
    item.drawings.push_back(Drawing::of(std::move(sprites), {lit, blend == Blending::Additive}));
}

const Kind& emitterKind() {
    static const KindOf<Emitter> kind({
        .key = "emitter",
        .label = Text::tr("Particle emitter"),
        .tip = Text::tr("Fire, smoke, sparks, rain and magic."),
        .family = Family::Effect,
        .shortcut = "E",
    });
    return kind;
}

} // namespace gloam

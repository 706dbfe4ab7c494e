#include "effects/kinds/particles/sprite_textures.h"

#include "effects/core/noise.h"
#include "effects/geometry/shape.h"
#include <mutex>

namespace gloam {
namespace {

constexpr int side = 64;

/// From 0 at `from` to 1 at `to`, which may be the lower.
double ramp(double from, double to, double x) {
    const double t = std::clamp((x - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

double bell(double x) {
    return std::exp(-x * x);
}

/// Lumps within about ±1.
double billow(Vec2 p, int variant) {
    Dice dice(7, variant);
    double sum = 0;
    for (int i = 0; i < 14; ++i) {
        const double frequency = 2.6 * std::pow(1.16, i);
        const double phase = 7 * dice.next();
        sum += std::sin(dot(p, directionOf(360 * dice.next())) * frequency + phase + sum) / std::pow(frequency, 1.1);
    }
    return sum * 1.3;
}

struct Texel {
    double alpha = 0;
    double grey = 1;
};

double snowflake(Vec2 p) {
    const Vec2 turned = directionOf(std::abs(std::remainder(angleOf(p), 60))) * length(p);
    double gap = 1;
    for (const auto& [from, to] :
         {std::array<Vec2, 2>{{{0, 0}, {0.88, 0}}}, {{{0.36, 0}, {0.56, 0.24}}}, {{{0.62, 0}, {0.76, 0.16}}}})
        gap = std::min(gap, distance(turned, nearestOnSegment(from, to, turned)));
    return ramp(0.1, 0.05, gap);
}

/// Round at the back, and drawn out to a wavering tip.
double tongue(Vec2 p, int variant) {
    const double forward = ramp(-0.6, 1.1, p.x);
    const double aside = p.y - 0.3 * forward * std::sin(3.6 * p.x + 1.7 * variant);
    return ramp(1, 0.1, length({std::min(0.0, p.x + 0.3) / 0.7, aside / (0.9 - 0.86 * forward)})) * ramp(1, 0.3, p.x);
}

/// `p` is within ±1.
Texel texelOf(BuiltInTexture which, Vec2 p, int variant) {
    const double r = length(p);
    const double rim = ramp(1, 0.8, r);
    switch (which) {
    case BuiltInTexture::Soft: return {bell(1.9 * r) * rim};
    case BuiltInTexture::Glow: return {(1.2 * bell(7 * r) + 0.3 * bell(2 * r)) * rim};
    case BuiltInTexture::Disc: return {ramp(1, 0.86, r)};
    case BuiltInTexture::Square: return {1};
    case BuiltInTexture::Star:
        return {(bell(4.5 * r) + 0.25 * bell(2.2 * r) + bell(std::abs(p.x * p.y) * 28 + 1.1 * r)) * rim};
    case BuiltInTexture::Smoke:
        return {ramp(0.95, 0.1, r + 0.3 * billow(p, variant)) * rim,
                0.86 + 0.2 * (billow(p, variant) - billow(p - Vec2{0.06, 0.1}, variant)) - 0.1 * p.y};
    case BuiltInTexture::Flame: return {tongue(p, variant)};
    case BuiltInTexture::Ring: return {(bell((r - 0.86) * 18) + 0.3 * ramp(0.45, 0.86, r)) * ramp(1, 0.88, r)};
    case BuiltInTexture::Streak: return {ramp(1, 0.1, std::abs(p.y)) * ramp(-1.1, 0.7, p.x) * ramp(1, 0.8, p.x)};
    case BuiltInTexture::Bar: return {ramp(1, 0.3, std::abs(p.y)) * ramp(1, 0.85, std::abs(p.x))};
    case BuiltInTexture::Snowflake: return {snowflake(p)};
    case BuiltInTexture::Leaf:
        return {ramp(0.04, -0.04, std::abs(p.y) - 0.52 * (0.9 - p.x * p.x) * (1 - 0.3 * p.x)),
                (p.y > 0 ? 0.78 : 1) - 0.25 * bell(p.y * 14)};
    case BuiltInTexture::Bubble:
        return {(0.12 + 0.8 * ramp(0.6, 0.92, r) + bell(6 * distance(p, {-0.35, -0.38}))) * ramp(1, 0.92, r)};
    }
    return {};
}

SpriteTexture draw(BuiltInTexture which) {
    const int variants = which == BuiltInTexture::Smoke || which == BuiltInTexture::Flame ? 4 : 1;
    QImage strip(side * variants, side, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < strip.width(); ++x) {
            const auto [alpha, grey] =
                texelOf(which, Vec2{x % side + 0.5, y + 0.5} * (2.0 / side) - Vec2{1, 1}, x / side);
            const double cover = 255 * std::clamp(alpha, 0.0, 1.0);
            const int level = int(std::lround(cover * std::clamp(grey, 0.0, 1.0)));
            strip.setPixel(x, y, qRgba(level, level, level, int(std::lround(cover))));
        }
    constexpr std::array blurred{BuiltInTexture::Soft, BuiltInTexture::Smoke, BuiltInTexture::Flame,
                                 BuiltInTexture::Streak, BuiltInTexture::Bar};
    return {strip, variants, true, std::ranges::count(blurred, which) > 0};
}

} // namespace

std::vector<Choice> builtInTextures() {
    return {{"soft", Text::tr("Soft dot")}, {"glow", Text::tr("Glowing dot")},    {"disc", Text::tr("Disc")},
            {"square", Text::tr("Square")}, {"star", Text::tr("Star")},           {"smoke", Text::tr("Smoke")},
            {"flame", Text::tr("Flame")},   {"ring", Text::tr("Ring")},           {"streak", Text::tr("Streak")},
            {"bar", Text::tr("Bar")},       {"snowflake", Text::tr("Snowflake")}, {"leaf", Text::tr("Leaf")},
            {"bubble", Text::tr("Bubble")}};
}

const SpriteTexture& textureOf(BuiltInTexture which) {
    static std::array<std::pair<std::once_flag, SpriteTexture>, size_t(BuiltInTexture::Bubble) + 1> textures;
    auto& entry = textures[size_t(which)];
    std::call_once(entry.first, [&] { entry.second = draw(which); });
    return entry.second;
}

} // namespace gloam

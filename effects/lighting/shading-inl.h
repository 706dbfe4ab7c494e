// Adds one light to one block, given V.
#if defined(GLOAM_SHADING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GLOAM_SHADING_INL_H
#undef GLOAM_SHADING_INL_H
#else
#define GLOAM_SHADING_INL_H
#endif

#include "effects/lighting/pattern-inl.h"
#include "effects/lighting/sampling-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {

/// V for each channel. Without glass, the three are one.
using Visibilities = std::array<const float*, 3>;

/// Linear between evenly spaced samples on 0..1.
HWY_INLINE Floats interpolate(const std::vector<float>& samples, Floats at) {
    const auto spans = float(samples.size() - 1);
    const Floats position = at * all(spans);
    const Floats first = hn::Min(hn::Floor(position), all(spans - 1));
    const auto index = hn::ConvertTo(hn::RebindToSigned<FloatTag>(), first);
    return mix(hn::GatherIndex(floatTag, samples.data(), index), hn::GatherIndex(floatTag, samples.data() + 1, index),
               position - first);
}

/// Adds color · strengthAt(i) to each vector of the block's pixels, in bands if the style has them.
template <class StrengthAt>
HWY_INLINE void accumulate(LinearColor color, const LightStyle& style, Block& block, const StrengthAt& strengthAt) {
    alignas(64) static constexpr auto patchThresholds =
        tabulate<float, Block::pixels>([](int i) { return ((Block::ditherRank(i) >> 4) + 0.5) / 16; });
    const int bands = style.bands;
    for (size_t i = 0; i < Block::pixels; i += lanes) {
        Rgb strength = strengthAt(i);
        if (bands > 0)
            strength = banded(strength, bands, style.dithersBands ? load(&patchThresholds[i]) : all(0.5F));
        HWY_UNROLL(3)
        for (size_t channel = 0; channel < 3; ++channel)
            store(hn::MulAdd(strength[channel], all(color[channel]), load(&block.channels[channel][i])),
                  &block.channels[channel][i]);
    }
}

struct Distances {
    Floats distance;
    Floats u; ///< 1 − distance / radius, or 0 beyond the radius.
    /// A falloff may end abruptly, so the rim is antialiased.
    Floats withinRim;
};

HWY_INLINE Distances distancesOf(Points p, float radius) {
    const Floats distance = hn::Sqrt(squaredLength(p));
    return {distance, hn::Max(hn::NegMulAdd(distance, all(1 / radius), all(1)), all(0)),
            clamp(all(radius + 0.5F) - distance, all(0), all(1))};
}

/// How much of the light would reach p if nothing were in the way, with falloffAt(u) as a point light's falloff.
template <class FalloffAt>
HWY_INLINE Floats unshadowedAt(const LightScene& scene, Points p, const FalloffAt& falloffAt) {
    const Light& light = scene.light;
    if (light.sun)
        return all(1);
    if (light.beam)
        return beamAt(light, turnedTo(light, p), float(scene.scale));
    const auto [distance, u, withinRim] = distancesOf(p, scene.radius);
    const Floats strength = falloffAt(u) * withinRim;
    return light.cone ? strength * coneAt(*light.cone, turnedTo(light, p), distance) : strength;
}

inline void addShadow(const LightScene& scene, BlockCorner corner, Visibilities visible, Block& block) {
    const Floats strength = all(float(scene.light.shadowStrength));
    for (size_t i = 0; i < Block::pixels; i += lanes) {
        const Floats blocked = all(1) - (load(visible[0] + i) + load(visible[1] + i) + load(visible[2] + i)) / all(3);
        const Floats alpha =
            strength * blocked * unshadowedAt(scene, corner.pixelCenters(i), [](Floats u) HWY_ATTR { return u; });
        store(hn::Max(alpha, load(&block.channels[0][i])), &block.channels[0][i]);
    }
}

inline void addLight(const LightScene& scene, LinearColor color, const LightStyle& style, BlockCorner corner,
                     Visibilities visible, Block& block) {
    const Light& light = scene.light;
    const std::array<float, 4> coefficients = light.falloff.polynomial;
    if (visible[0] == visible[1] && !light.sun && !light.beam && !light.cone && light.cookie.isNull() &&
        light.falloff.samples.empty()) {
        // Most lights are this plain, and the branches below would cost them a quarter more.
        accumulate(color, style, block, [&, radius = scene.radius](size_t i) HWY_ATTR {
            const Distances at = distancesOf(corner.pixelCenters(i), radius);
            const Floats strength = polynomial(at.u, coefficients) * at.withinRim * load(visible[0] + i);
            return Rgb{strength, strength, strength};
        });
        return;
    }
    accumulate(color, style, block, [&](size_t i) HWY_ATTR {
        const Points p = corner.pixelCenters(i);
        const Floats strength = unshadowedAt(scene, p, [&](Floats u) HWY_ATTR {
            return light.falloff.samples.empty() ? polynomial(u, coefficients) : interpolate(light.falloff.samples, u);
        });
        Rgb result{strength * load(visible[0] + i), strength * load(visible[1] + i), strength * load(visible[2] + i)};
        if (!light.cookie.isNull() && any(result[0] + result[1] + result[2] > all(0))) {
            const Rgb texel = cookieAt(light.cookie, turnedTo(light, p), scene.radius);
            result = {result[0] * texel[0], result[1] * texel[1], result[2] * texel[2]};
        }
        return result;
    });
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

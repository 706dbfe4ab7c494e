// Adds one light to one block, given V.
#if defined(GLOAM_SHADING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GLOAM_SHADING_INL_H
#undef GLOAM_SHADING_INL_H
#else
#define GLOAM_SHADING_INL_H
#endif

#include "effects/lighting/sampling-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {

/// Linear between evenly spaced samples on 0..1.
HWY_INLINE Floats interpolate(const std::vector<float>& samples, Floats at) {
    const auto spans = float(samples.size() - 1);
    const Floats position = at * all(spans);
    const Floats first = hn::Min(hn::Floor(position), all(spans - 1));
    const auto index = hn::ConvertTo(hn::RebindToSigned<FloatTag>(), first);
    const Floats before = hn::GatherIndex(floatTag, samples.data(), index);
    return hn::MulAdd(hn::GatherIndex(floatTag, samples.data() + 1, index) - before, position - first, before);
}

/// Calls shade(i, distance, u) for each vector of pixels, with u = 1 − distance / radius, or 0 beyond the radius.
template <class Shade>
HWY_INLINE void forEachDistance(float radius, BlockCorner corner, const Shade& shade) {
    const Floats perPixel = all(1 / radius);
    for (size_t i = 0; i < Block::pixels; i += lanes) {
        const Floats distance = hn::Sqrt(squaredLength(corner.pixelCenters(i)));
        shade(i, distance, hn::Max(hn::NegMulAdd(distance, perPixel, all(1)), all(0)));
    }
}

template <class FalloffAt>
HWY_INLINE void addLight(const LightScene& scene, BlockCorner corner, const float* visibility, Block& block,
                         const FalloffAt& falloffAt) {
    const Floats red = all(scene.light.color[0]);
    const Floats green = all(scene.light.color[1]);
    const Floats blue = all(scene.light.color[2]);
    const Floats rim = all(scene.radius + 0.5F);
    forEachDistance(scene.radius, corner, [&](size_t i, Floats distance, Floats u) HWY_ATTR {
        // A falloff may end abruptly, so the rim is antialiased.
        const Floats strength = falloffAt(u) * clamp(rim - distance, all(0), all(1)) * load(visibility + i);
        store(hn::MulAdd(strength, red, load(&block.channels[0][i])), &block.channels[0][i]);
        store(hn::MulAdd(strength, green, load(&block.channels[1][i])), &block.channels[1][i]);
        store(hn::MulAdd(strength, blue, load(&block.channels[2][i])), &block.channels[2][i]);
    });
}

inline void shade(Pass pass, const LightScene& scene, BlockCorner corner, const float* visibility, Block& block) {
    const Falloff& falloff = scene.light.falloff;
    if (pass == Pass::Shadow) {
        const Floats strength = all(float(scene.light.shadowStrength));
        forEachDistance(scene.radius, corner, [&](size_t i, Floats, Floats u) HWY_ATTR {
            const Floats alpha = strength * (all(1) - load(visibility + i)) * u;
            store(hn::Max(alpha, load(&block.channels[0][i])), &block.channels[0][i]);
        });
    } else if (falloff.samples.empty()) {
        const std::array<float, 4> coefficients = falloff.polynomial;
        addLight(scene, corner, visibility, block, [&](Floats u) HWY_ATTR { return polynomial(u, coefficients); });
    } else {
        addLight(scene, corner, visibility, block, [&](Floats u) HWY_ATTR { return interpolate(falloff.samples, u); });
    }
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

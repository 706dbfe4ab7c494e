// V for the pixels of a block: one sample at each centre, and 16 in the pixels that a sharp border crosses.
#if defined(GLOAM_SAMPLING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GLOAM_SAMPLING_INL_H
#undef GLOAM_SAMPLING_INL_H
#else
#define GLOAM_SAMPLING_INL_H
#endif

#include "effects/lighting/visibility-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {

alignas(64) inline constexpr auto pixelX = tabulate<float, Block::pixels>(Block::xOf);
alignas(64) inline constexpr auto pixelY = tabulate<float, Block::pixels>(Block::yOf);
alignas(64) inline constexpr auto subsampleX = tabulate<float, subsamples::count>(subsamples::xOf);
alignas(64) inline constexpr auto subsampleY = tabulate<float, subsamples::count>(subsamples::yOf);

/// A block's top-left corner, as seen from the light.
struct BlockCorner {
    float x = 0;
    float y = 0;

    HWY_INLINE Points pixelCenters(size_t i) const {
        return {all(x + 0.5F) + load(&pixelX[i]), all(y + 0.5F) + load(&pixelY[i])};
    }
};

/// A pixel that a sharp border crosses gets the mean of its subsamples, but no more than its centre would get if the
/// casters of those borders were not there. That bound is what the pixel had before such a caster was added, so adding
/// one never brightens it. It also spares the subsamples of a pixel that is in some other caster's shadow.
class Sampler {
public:
    /// Writes V for the block's pixels from `first` on, to the same places in the first `channels` of `result`: three
    /// if there may be glass, and otherwise one.
    void sample(const ShadowPlan& plan, const LightScene& scene, BlockCorner corner, size_t first, size_t count,
                Output result) {
        for (size_t i = 0; i < count; i += lanes) {
            const Points centers = corner.pixelCenters(first + i);
            store(centers.x, &samples_.x[i]);
            store(centers.y, &samples_.y[i]);
        }
        samples_.count = count;
        samples_.ignoring.assign(plan.casters.size(), {});
        if (!plan.isSharp) {
            visibility_.compute(plan, scene, samples_, result.from(first));
            return;
        }

        const Samples::Bits sharp = ignoreWhereSharp(plan, first);
        visibility_.compute(plan, scene, samples_, result.from(first));

        Block::Plane<std::uint8_t> pixels;
        size_t found = 0;
        for (size_t i = 0; i < count; i += 16) {
            unsigned lit = 0;
            for (size_t channel = 0; channel < result.channels; ++channel)
                lit |=
                    bitsWhere([&](size_t lane) HWY_ATTR { return load(result[channel] + first + i + lane) > all(0); });
            for (unsigned bits = sharp[i / 16] & lit; bits != 0; bits &= bits - 1)
                pixels[found++] = std::uint8_t(first + i + std::countr_zero(bits));
        }
        constexpr size_t batch = Samples::capacity / subsamples::count;
        for (size_t done = 0; done < found; done += batch)
            supersample(plan, scene, corner, std::span(pixels).subspan(done, std::min(batch, found - done)), result);
    }

private:
    /// Returns the pixels in which any caster is sharp.
    Samples::Bits ignoreWhereSharp(const ShadowPlan& plan, size_t first) {
        sharp_.fill(0);
        for (const auto [span, caster] : plan.sharpSpans)
            mark(caster, [span = *span](Points p) HWY_ATTR { return isNear(p, span, all(0)); });
        for (const auto [ray, caster] : plan.sharpRays)
            mark(caster, [ray = *ray](Points p) HWY_ATTR {
                const Floats penumbra = (dot(p, -ray.line.y, ray.line.x) - all(ray.start)) * all(ray.spread);
                return isNear(p, {ray.line, ray.start, ray.sharpEnd()}, clamp(penumbra, all(0), all(0.5F)));
            });
        for (const auto [rim, caster] : plan.sharpRims)
            mark(caster, [rim = *rim](Points p) HWY_ATTR {
                const Floats distance = hn::Sqrt(squaredLength({p.x - all(rim.x), p.y - all(rim.y)}));
                return hn::AndNot(isIn(rim.except, p), hn::Abs(distance - all(rim.radius)) < all(0.6F));
            });

        samples_.inside.resize(plan.hasDepth ? plan.casters.size() : 0);
        for (size_t caster = 0; caster < plan.casters.size(); ++caster)
            for (size_t i = 0; plan.casters[caster].spared && i < samples_.count; i += 16) {
                const BlockCoverage& coverage = *plan.casters[caster].spared;
                samples_.ignoring[caster][i / 16] |= coverage.touched[(first + i) / 16];
                sharp_[i / 16] |= coverage.partly[(first + i) / 16];
                if (plan.hasDepth)
                    samples_.inside[caster][i / 16] =
                        coverage.touched[(first + i) / 16] & ~coverage.partly[(first + i) / 16];
            }
        return sharp_;
    }

    /// Whether a pixel has subsamples within `margin` of the span.
    HWY_INLINE static Flags isNear(Points p, const Span& span, Floats margin) {
        const HalfPlane& line = span.line;
        const Floats halfWidth = margin + all(subsamples::reach * (std::abs(line.x) + std::abs(line.y)));
        const Floats along = dot(p, -line.y, line.x);
        return hn::And(hn::Abs(dot(p, line.x, line.y) - all(line.offset)) < halfWidth,
                       hn::And(along > all(span.start - 1), along < all(span.end + 1)));
    }

    template <class Test>
    HWY_INLINE void mark(size_t caster, const Test& test) {
        Samples::Bits& ignoring = samples_.ignoring[caster];
        for (size_t i = 0, count = samples_.count; i < count; i += 16) {
            const std::uint16_t bits = bitsWhere([&](size_t lane) HWY_ATTR { return test(samples_.at(i + lane)); });
            ignoring[i / 16] |= bits;
            sharp_[i / 16] |= bits;
        }
    }

    void supersample(const ShadowPlan& plan, const LightScene& scene, BlockCorner corner,
                     std::span<const std::uint8_t> pixels, Output result) {
        for (size_t n = 0; n < pixels.size(); ++n)
            for (size_t i = 0; i < subsamples::count; i += lanes) {
                store(all(corner.x + pixelX[pixels[n]]) + load(&subsampleX[i]), &samples_.x[n * subsamples::count + i]);
                store(all(corner.y + pixelY[pixels[n]]) + load(&subsampleY[i]), &samples_.y[n * subsamples::count + i]);
            }
        samples_.count = pixels.size() * subsamples::count;
        for (size_t caster = 0; caster < plan.casters.size(); ++caster) {
            samples_.ignoring[caster].fill(0);
            for (size_t n = 0; plan.casters[caster].spared && n < pixels.size(); ++n)
                samples_.ignoring[caster][n] = plan.casters[caster].spared->pixels[pixels[n]];
        }
        if (plan.hasDepth)
            samples_.inside = samples_.ignoring;
        const Output values{values_.channels[0].data(), result.channels};
        visibility_.compute(plan, scene, samples_, values);

        for (size_t channel = 0; channel < result.channels; ++channel)
            for (size_t n = 0; n < pixels.size(); ++n) {
                Floats sum = all(0);
                for (size_t i = 0; i < subsamples::count; i += lanes)
                    sum = sum + load(values[channel] + n * subsamples::count + i);
                float& pixel = result[channel][pixels[n]];
                pixel = std::min(pixel, hn::GetLane(hn::SumOfLanes(floatTag, sum)) / subsamples::count);
            }
    }

    Samples samples_;
    Visibility visibility_;
    Block values_;
    Samples::Bits sharp_;
};

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

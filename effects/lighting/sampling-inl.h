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

template <class T, size_t Count, class ValueAt>
constexpr std::array<T, Count> tabulate(ValueAt valueAt) {
    std::array<T, Count> table{};
    for (size_t i = 0; i < Count; ++i)
        table[i] = T(valueAt(int(i)));
    return table;
}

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
    /// Writes V for the block's pixels from `first` on, to the same places in `result`.
    void sample(const ShadowPlan& plan, const LightScene& scene, BlockCorner corner, size_t first, size_t count,
                float* result) {
        for (size_t i = 0; i < count; i += lanes) {
            const Points centers = corner.pixelCenters(first + i);
            store(centers.x, &samples_.x[i]);
            store(centers.y, &samples_.y[i]);
        }
        samples_.count = count;
        samples_.ignoring.assign(plan.casters.size(), {});
        if (!plan.isSharp) {
            visibility_.compute(plan, samples_, scene.sourceRadius, result + first);
            return;
        }

        const Samples::Bits sharp = ignoreWhereSharp(plan, scene, first);
        visibility_.compute(plan, samples_, scene.sourceRadius, result + first);

        Block::Plane<std::uint8_t> pixels;
        size_t found = 0;
        for (size_t i = 0; i < count; i += 16) {
            const std::uint16_t lit =
                bitsWhere([&](size_t lane) HWY_ATTR { return load(result + first + i + lane) > all(0); });
            for (unsigned bits = sharp[i / 16] & lit; bits != 0; bits &= bits - 1)
                pixels[found++] = std::uint8_t(first + i + std::countr_zero(bits));
        }
        constexpr size_t batch = Samples::capacity / subsamples::count;
        for (size_t done = 0; done < found; done += batch)
            supersample(plan, scene, corner, std::span(pixels).subspan(done, std::min(batch, found - done)), result);
    }

private:
    /// Returns the pixels in which any caster is sharp.
    Samples::Bits ignoreWhereSharp(const ShadowPlan& plan, const LightScene& scene, size_t first) {
        sharp_.fill(0);
        for (const auto [edge, caster] : plan.sharpEdges)
            mark(caster,
                 [&edge = *edge](Points p) HWY_ATTR { return isNear(p, edge.behind, all(0), edge.start, edge.end); });
        for (const auto [ray, caster] : plan.sharpRays)
            mark(caster, [&scene, ray = *ray](Points p) HWY_ATTR {
                const Floats penumbra =
                    dot(p, ray.x, ray.y) * all(scene.sourceRadius / ray.offset) - all(scene.sourceRadius);
                return isNear(p, {ray.y, -ray.x, 0}, clamp(penumbra, all(0), all(0.5F)), ray.offset,
                              ray.offset * scene.sharpShare());
            });
        for (const auto [disc, caster] : plan.sharpDiscs)
            mark(caster, [&disc = *disc](Points p) HWY_ATTR { return isOnLitRim(p, disc); });

        for (size_t caster = 0; caster < plan.casters.size(); ++caster)
            for (size_t i = 0; plan.casters[caster].litCoverage && i < samples_.count; i += 16) {
                const BlockCoverage& coverage = *plan.casters[caster].litCoverage;
                samples_.ignoring[caster][i / 16] |= coverage.touched[(first + i) / 16];
                sharp_[i / 16] |= coverage.partly[(first + i) / 16];
            }
        return sharp_;
    }

    /// Whether a pixel has subsamples within `margin` of a line, between `start` and `end` along it.
    HWY_INLINE static Flags isNear(Points p, HalfPlane line, Floats margin, float start, float end) {
        const Floats halfWidth = margin + all(subsamples::reach * (std::abs(line.x) + std::abs(line.y)));
        const Floats along = dot(p, -line.y, line.x);
        return hn::And(hn::Abs(dot(p, line.x, line.y) - all(line.offset)) < halfWidth,
                       hn::And(along > all(start - 1), along < all(end + 1)));
    }

    /// On the side away from the light, it is dark both within and without.
    HWY_INLINE static Flags isOnLitRim(Points p, const Disc& disc) {
        const Floats distance = hn::Sqrt(squaredLength({p.x - all(disc.x), p.y - all(disc.y)}));
        return hn::AndNot(isIn({disc.umbra[0].x, disc.umbra[0].y, disc.umbra[0].offset + 1}, p),
                          hn::Abs(distance - all(disc.radius)) < all(0.6F));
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
                     std::span<const std::uint8_t> pixels, float* result) {
        for (size_t n = 0; n < pixels.size(); ++n)
            for (size_t i = 0; i < subsamples::count; i += lanes) {
                store(all(corner.x + pixelX[pixels[n]]) + load(&subsampleX[i]), &samples_.x[n * subsamples::count + i]);
                store(all(corner.y + pixelY[pixels[n]]) + load(&subsampleY[i]), &samples_.y[n * subsamples::count + i]);
            }
        samples_.count = pixels.size() * subsamples::count;
        for (size_t caster = 0; caster < plan.casters.size(); ++caster) {
            samples_.ignoring[caster].fill(0);
            for (size_t n = 0; plan.casters[caster].litCoverage && n < pixels.size(); ++n)
                samples_.ignoring[caster][n] = plan.casters[caster].litCoverage->pixels[pixels[n]];
        }
        visibility_.compute(plan, samples_, scene.sourceRadius, values_.data());

        for (size_t n = 0; n < pixels.size(); ++n) {
            Floats sum = all(0);
            for (size_t i = 0; i < subsamples::count; i += lanes)
                sum = sum + load(&values_[n * subsamples::count + i]);
            result[pixels[n]] =
                std::min(result[pixels[n]], hn::GetLane(hn::SumOfLanes(floatTag, sum)) / subsamples::count);
        }
    }

    Samples samples_;
    Visibility visibility_;
    alignas(64) std::array<float, Samples::capacity> values_;
    Samples::Bits sharp_;
};

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

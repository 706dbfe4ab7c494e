// V for a batch of samples: the share of the source's angle that is left once the blocked intervals are united.
#if defined(GLOAM_VISIBILITY_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GLOAM_VISIBILITY_INL_H
#undef GLOAM_VISIBILITY_INL_H
#else
#define GLOAM_VISIBILITY_INL_H
#endif

#include "effects/lighting/shadow_plan.h"
#include "effects/lighting/slopes-inl.h"

#include <hwy/aligned_allocator.h>

#include <numeric>

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {

/// Points as seen from the light: pixel centres, or all the subsamples of a few pixels.
struct Samples {
    static constexpr size_t capacity = Block::pixels;
    /// A bit for each sample.
    using Bits = std::array<std::uint16_t, capacity / 16>;

    alignas(64) std::array<float, capacity> x;
    alignas(64) std::array<float, capacity> y;
    size_t count = 0; ///< A multiple of 16.
    /// For each of the plan's casters, the samples that are to ignore it.
    std::vector<Bits> ignoring;
    /// Likewise those that lie on it, if the plan has any caster with a lit depth.
    std::vector<Bits> inside;

    HWY_INLINE Points at(size_t i) const { return {load(&x[i]), load(&y[i])}; }
};

/// Where V goes: one plane of a Block, or all three.
struct Output {
    float* values = nullptr;
    size_t channels = 1;

    float* operator[](size_t channel) const { return values + channel * Block::pixels; }
    Output from(size_t first) const { return {values + first, channels}; }
};

/// Each sample keeps a window of slopes that may still be open. An interval that overlaps an end of the window just
/// narrows it. The few that float inside it are stored, and united at the end.
///
/// Loops run over the samples innermost, so that they are free of branches, and skip the vectors that have closed.
class Visibility {
public:
    void compute(const ShadowPlan& plan, const LightScene& scene, const Samples& samples, Output result) {
        plan_ = &plan;
        scene_ = &scene;
        samples_ = &samples;
        if (scene.light.sun)
            compute<true>(result);
        else
            compute<false>(result);
    }

private:
    using Row = std::array<float, Samples::capacity>;

    template <bool IsSun>
    void compute(Output result) {
        const ShadowPlan& plan = *plan_;
        begin<IsSun>();
        for (const auto [corner, caster] : plan.lowCorners)
            narrow<IsSun>(caster, [corner = *corner](const Cones& cones, Slopes window) HWY_ATTR {
                return Slopes{hn::Max(window.low, slopeOf(cones, corner)), window.high};
            });
        for (const auto [corner, caster] : plan.highCorners)
            narrow<IsSun>(caster, [corner = *corner](const Cones& cones, Slopes window) HWY_ATTR {
                return Slopes{window.low, hn::Min(window.high, slopeOf(cones, corner))};
            });
        for (const ShadowPlan::Run& run : plan.runs)
            block<IsSun>(run.caster, [corners = std::span(plan.runCorners).subspan(run.firstCorner, run.cornerCount)](
                                         const Cones& cones) HWY_ATTR { return blockedBy(cones, corners); });
        for (const auto [disc, caster] : plan.discs)
            block<IsSun>(caster, [&disc = *disc](const Cones& cones) HWY_ATTR { return blockedBy(cones, disc); });
        for (const auto [edge, caster] : plan.loneEdges)
            block<IsSun>(caster, [&edge = *edge](const Cones& cones) HWY_ATTR { return blockedBy(cones, edge); });
        for (const auto [edge, caster] : plan.fadingEdges)
            block<IsSun>(caster, [&edge = *edge](const Cones& cones) HWY_ATTR { return blockedByLow(cones, edge); });
        for (const auto [edge, caster] : plan.sourceEdges)
            for (int piece = 0; !IsSun && piece < 3; ++piece)
                block<IsSun>(caster, [piece, &edge = *edge](const Cones& cones)
                                         HWY_ATTR { return blockedByPiece(cones, edge, piece); });

        for (size_t channel = 0; channel < result.channels; ++channel)
            for (size_t i = 0, count = samples_->count; i < count; i += lanes)
                store(all(0), result[channel] + i);
        if (storedPanes_ > 0)
            sweep(result);
        else
            measureGaps(result);
        if (plan.hasGlass)
            tintBehindWholePanes(result);
        if (plan.hasDepth)
            fadeInside<IsSun>(result);
    }

    template <bool IsSun>
    void begin() {
        const Samples& samples = *samples_;
        stored_ = storedPanes_ = 0;
        if (const size_t needed = 2 * plan_->mostIntervals() * samples.count; needed > storeSize_) {
            storeSize_ = 2 * needed;
            store_ = hwy::AllocateAligned<float>(storeSize_);
        }
        if (plan_->hasGlass) {
            behindPane_.assign(plan_->casters.size(), {});
            storedCasters_.resize(plan_->mostIntervals());
        }
        openCount_ = samples.count / lanes;
        const float sourceRadius = scene_->sourceRadius;
        for (size_t i = 0, count = samples.count; i < count; i += lanes) {
            Floats limit = all(scene_->sunLimit);
            if constexpr (!IsSun) {
                const Floats distanceSquared = hn::Max(squaredLength(samples.at(i)), all(1e-12F));
                const Floats sourceSquared = hn::Min(all(sourceRadius * sourceRadius),
                                                     distanceSquared * all(largestSourceShare * largestSourceShare));
                limit = hn::Sqrt(sourceSquared / (distanceSquared - sourceSquared));
                store(distanceSquared, &distanceSquared_[i]);
                store(sourceSquared, &sourceSquared_[i]);
            }
            store(limit, &limit_[i]);
            store(hn::Neg(limit), &low_[i]);
            store(limit, &high_[i]);
            open_[i / lanes] = std::uint16_t(i);
        }
    }

    template <bool IsSun>
    HWY_INLINE Cones conesAt(const Samples& samples, size_t i) const {
        const Points p = samples.at(i);
        if constexpr (!IsSun)
            return {p, p, load(&distanceSquared_[i]), all(0), load(&sourceSquared_[i]), load(&limit_[i])};
        const Points axis{all(float(scene_->light.direction.x)), all(float(scene_->light.direction.y))};
        return {p, axis, dot(axis, p), cross(axis, p), all(everywhere.offset), load(&limit_[i])};
    }

    /// Replaces each open window by narrowed(i, cones, window), and drops the vectors that close.
    template <bool IsSun, class Narrowed>
    HWY_INLINE void update(const Narrowed& narrowed) {
        const Samples& samples = *samples_;
        size_t kept = 0;
        for (size_t n = 0, count = openCount_; n < count; ++n) {
            const size_t i = open_[n];
            const Slopes window = narrowed(i, conesAt<IsSun>(samples, i), Slopes{load(&low_[i]), load(&high_[i])});
            store(window.low, &low_[i]);
            store(window.high, &high_[i]);
            open_[kept] = std::uint16_t(i);
            kept += any(window.low < window.high) ? 1 : 0;
        }
        openCount_ = kept;
    }

    template <bool IsSun, class Narrowed>
    HWY_INLINE void narrow(size_t caster, const Narrowed& narrowed) {
        const Samples::Bits& ignoring = samples_->ignoring[caster];
        update<IsSun>([&](size_t i, const Cones& cones, Slopes window) HWY_ATTR {
            const Flags ignores = flagsAt(ignoring, i);
            const Slopes narrower = narrowed(cones, window);
            return Slopes{hn::IfThenElse(ignores, window.low, narrower.low),
                          hn::IfThenElse(ignores, window.high, narrower.high)};
        });
    }

    template <bool IsSun, class SlopesOf>
    HWY_INLINE void block(size_t caster, const SlopesOf& slopesOf) {
        float* const starts = startsOf(stored_);
        float* const ends = endsOf(stored_);
        const Samples::Bits& ignoring = samples_->ignoring[caster];
        const bool isGlass = plan_->casters[caster].blocker->isGlass;
        Flags anyFloating = noFlags();
        update<IsSun>([&](size_t i, const Cones& cones, Slopes window) HWY_ATTR {
            Slopes slopes = slopesOf(cones);
            slopes.high = hn::IfThenElse(flagsAt(ignoring, i), slopes.low, slopes.high);
            store(slopes.low, starts + i);
            store(slopes.high, ends + i);
            const Flags clearOfLow = slopes.low > window.low;
            const Flags clearOfHigh = slopes.high < window.high;
            if (HWY_UNLIKELY(isGlass)) {
                const Flags isPartial = hn::Or(clearOfLow, clearOfHigh);
                behindPane_[caster][i / 16] |= std::uint16_t(bitsOf(hn::Not(isPartial)) << i % 16);
                anyFloating = hn::Or(anyFloating, hn::And(isPartial, overlap(slopes, window)));
                return window;
            }
            window = {hn::IfThenElse(clearOfLow, window.low, hn::Max(window.low, slopes.high)),
                      hn::IfThenElse(clearOfHigh, window.high, hn::Min(window.high, slopes.low))};
            anyFloating = hn::Or(anyFloating, overlap(slopes, window));
            return window;
        });
        if (plan_->hasGlass)
            storedCasters_[stored_] = caster;
        const size_t kept = any(anyFloating) ? 1 : 0;
        stored_ += kept;
        storedPanes_ += isGlass ? kept : 0;
    }

    HWY_INLINE static Flags overlap(Slopes a, Slopes b) { return hn::Max(a.low, b.low) < hn::Min(a.high, b.high); }
    HWY_INLINE static Flags flagsAt(const Samples::Bits& bits, size_t i) { return flagsOf(bits[i / 16] >> i % 16); }

    HWY_INLINE void multiply(Output result, size_t i, Flags where, const Rgb& factors) const {
        for (size_t channel = 0; channel < result.channels; ++channel) {
            const Floats value = load(result[channel] + i);
            store(hn::IfThenElse(where, value * factors[channel], value), result[channel] + i);
        }
    }

    /// An opaque caster's is 0.
    HWY_INLINE Rgb transmittanceOf(size_t caster) const {
        const LinearColor& passed = plan_->casters[caster].blocker->occluder->material.transmittance;
        return {all(passed[0]), all(passed[1]), all(passed[2])};
    }

    void tintBehindWholePanes(Output result) const {
        for (size_t caster = 0; caster < plan_->casters.size(); ++caster)
            if (plan_->casters[caster].blocker->isGlass)
                for (const size_t i : openVectors())
                    multiply(result, i, flagsAt(behindPane_[caster], i), transmittanceOf(caster));
    }

    /// Where a pane covers part of the window: between each two ends of intervals, the same casters are in the way.
    void sweep(Output result) {
        byCaster_.resize(stored_);
        std::iota(byCaster_.begin(), byCaster_.end(), 0);
        std::ranges::sort(byCaster_, {},
                          [&](size_t interval) { return std::pair(storedCasters_[interval], interval); });
        cuts_.resize(2 * stored_ + 1);

        for (const size_t i : openVectors()) {
            const Floats low = load(&low_[i]);
            const Floats high = hn::Max(low, load(&high_[i]));
            // Only the ends that fall inside some lane's window cut it.
            size_t cutCount = 0;
            for (size_t row = 0; row < 2 * stored_; ++row) {
                Floats cut = clamp(load(startsOf(0) + row * samples_->count + i), low, high);
                if (!any(hn::And(cut > low, cut < high)))
                    continue;
                for (size_t n = 0; n < cutCount; ++n) {
                    const Floats earlier = load(cuts_[n].values.data());
                    store(hn::Min(earlier, cut), cuts_[n].values.data());
                    cut = hn::Max(earlier, cut);
                }
                store(cut, cuts_[cutCount++].values.data());
            }
            store(high, cuts_[cutCount++].values.data());

            Rgb sum{all(0), all(0), all(0)};
            Floats from = low;
            Floats fromAngle = angleOf(low);
            for (size_t n = 0; n < cutCount; ++n) {
                const Floats to = load(cuts_[n].values.data());
                const Floats toAngle = angleOf(to);
                const Rgb passed = passedAt(i, (from + to) * all(0.5F));
                for (size_t channel = 0; channel < 3; ++channel)
                    sum[channel] = hn::MulAdd(passed[channel], toAngle - fromAngle, sum[channel]);
                from = to;
                fromAngle = toAngle;
            }
            const Floats halfAngle = angleOf(load(&limit_[i]));
            for (size_t channel = 0; channel < 3; ++channel)
                store(sum[channel] / (halfAngle + halfAngle), result[channel] + i);
        }
    }

    /// Each caster counts once, however many of its intervals hold the slope.
    HWY_INLINE Rgb passedAt(size_t i, Floats slope) const {
        Rgb passed{all(1), all(1), all(1)};
        for (size_t n = 0; n < stored_;) {
            const size_t caster = storedCasters_[byCaster_[n]];
            Flags isBehind = noFlags();
            for (; n < stored_ && storedCasters_[byCaster_[n]] == caster; ++n)
                isBehind = hn::Or(isBehind, hn::And(load(startsOf(byCaster_[n]) + i) <= slope,
                                                    slope < load(endsOf(byCaster_[n]) + i)));
            isBehind = hn::AndNot(flagsAt(behindPane_[caster], i), isBehind);
            const Rgb through = transmittanceOf(caster);
            for (size_t channel = 0; channel < 3; ++channel)
                passed[channel] = hn::IfThenElse(isBehind, passed[channel] * through[channel], passed[channel]);
        }
        return passed;
    }

    /// Within a caster that has a lit depth, light fades by how much of it the ray from its centre has been through.
    /// Going by the last face alone would light a sliver behind each hollow corner that the ray just nicks.
    template <bool IsSun>
    void fadeInside(Output result) const {
        for (size_t caster = 0; caster < plan_->casters.size(); ++caster) {
            const float litDepth = plan_->casters[caster].blocker->litDepth;
            if (litDepth == 0 || !plan_->casters[caster].spared)
                continue;
            const auto faces = std::ranges::equal_range(plan_->faces, caster, {}, &ShadowPlan::Part<Edge>::caster);
            const auto passages =
                std::ranges::equal_range(plan_->passages, caster, {}, &ShadowPlan::Part<Edge>::caster);
            for (const size_t i : openVectors()) {
                const Flags isInside = flagsAt(samples_->inside[caster], i);
                if (!any(isInside))
                    continue;
                const Cones cones = conesAt<IsSun>(*samples_, i);
                Floats depth = all(litDepth);
                for (const ShadowPlan::Part<Edge>& face : faces)
                    depth = hn::Min(depth, depthBehind(cones, *face.what));
                if (!passages.empty() && any(depth < all(litDepth))) {
                    Floats through = all(0);
                    for (const ShadowPlan::Part<Edge>& side : passages)
                        through += passedBehind(cones, *side.what) * all(side.what->owner->litDepth > 0 ? 1 : -1);
                    depth = clamp(through, depth, all(litDepth));
                }
                const Floats left = all(1) - depth / all(litDepth);
                multiply(result, i, isInside, {left, left, left});
            }
        }
    }

    /// With the starts and the ends each sorted by themselves, what is open lies between an end and the next start.
    void measureGaps(Output result) {
        sortStored();
        const size_t stored = stored_;
        for (const size_t i : openVectors()) {
            const Floats low = load(&low_[i]);
            const Floats high = hn::Max(low, load(&high_[i]));
            Floats gapStart = low;
            Floats open = all(0);
            for (size_t interval = 0; interval < stored; ++interval) {
                const Floats gapEnd = clamp(load(startsOf(interval) + i), gapStart, high);
                open = open + (angleOf(gapEnd) - angleOf(gapStart));
                gapStart = clamp(load(endsOf(interval) + i), low, high);
            }
            open = open + (angleOf(high) - angleOf(gapStart));
            const Floats halfAngle = angleOf(load(&limit_[i]));
            const Floats share = open / (halfAngle + halfAngle);
            for (size_t channel = 0; channel < result.channels; ++channel)
                store(share, result[channel] + i);
        }
    }

    /// Batcher's odd-even merge sort: its comparisons do not depend on the values, so all lanes sort together.
    void sortStored() {
        for (size_t merged = 1; merged < stored_ && openCount_ > 0; merged *= 2)
            for (size_t step = merged; step > 0; step /= 2)
                for (size_t group = step & (merged - 1); group + step < stored_; group += 2 * step)
                    for (size_t a = group; a < std::min(group + step, stored_ - step); ++a)
                        if ((a ^ (a + step)) < 2 * merged)
                            putInOrder(startsOf(a), startsOf(a + step));
    }

    HWY_INLINE void putInOrder(float* first, float* second) const {
        const size_t toEnds = samples_->count;
        for (const size_t start : openVectors())
            for (const size_t i : {start, start + toEnds}) {
                const Floats a = load(first + i);
                const Floats b = load(second + i);
                store(hn::Min(a, b), first + i);
                store(hn::Max(a, b), second + i);
            }
    }

    HWY_INLINE std::span<const std::uint16_t> openVectors() const { return {open_.data(), openCount_}; }
    HWY_INLINE float* startsOf(size_t interval) const { return store_.get() + 2 * interval * samples_->count; }
    HWY_INLINE float* endsOf(size_t interval) const { return startsOf(interval) + samples_->count; }

    alignas(64) Row distanceSquared_;
    alignas(64) Row sourceSquared_;
    alignas(64) Row limit_;
    alignas(64) Row low_;
    alignas(64) Row high_;
    /// The first sample of each vector in which some window is still open.
    std::array<std::uint16_t, Samples::capacity / lanes> open_;
    size_t openCount_ = 0;
    const ShadowPlan* plan_ = nullptr;
    const LightScene* scene_ = nullptr;
    const Samples* samples_ = nullptr;
    hwy::AlignedFreeUniquePtr<float[]> store_; // NOLINT(*-avoid-c-arrays): Highway's type
    size_t storeSize_ = 0;
    size_t stored_ = 0;

    // Only with glass.
    struct alignas(64) Lanes {
        std::array<float, lanes> values;
    };
    size_t storedPanes_ = 0;
    std::vector<size_t> storedCasters_;
    std::vector<size_t> byCaster_;
    /// For each caster, the samples whose whole window it covers.
    std::vector<Samples::Bits> behindPane_;
    std::vector<Lanes> cuts_;
};

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

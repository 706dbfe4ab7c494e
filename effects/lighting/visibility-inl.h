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

    HWY_INLINE Points at(size_t i) const { return {load(&x[i]), load(&y[i])}; }
    HWY_INLINE Flags ignore(size_t caster, size_t i) const { return flagsOf(ignoring[caster][i / 16] >> i % 16); }
};

/// Each sample keeps a window of slopes that may still be open. An interval that overlaps an end of the window just
/// narrows it. The few that float inside it are stored, and united at the end.
///
/// Loops run over the samples innermost, so that they are free of branches, and skip the vectors that have closed.
class Visibility {
public:
    void compute(const ShadowPlan& plan, const Samples& samples, float sourceRadius, float* result) {
        begin(plan, samples, sourceRadius);
        for (const auto [corner, caster] : plan.lowCorners)
            narrow(caster, [corner = *corner](const Cones& cones, Slopes window)
                               HWY_ATTR { return Slopes{hn::Max(window.low, slopeOf(cones, corner)), window.high}; });
        for (const auto [corner, caster] : plan.highCorners)
            narrow(caster, [corner = *corner](const Cones& cones, Slopes window)
                               HWY_ATTR { return Slopes{window.low, hn::Min(window.high, slopeOf(cones, corner))}; });
        for (const ShadowPlan::Run& run : plan.runs)
            block(run.caster, [corners = std::span(plan.runCorners).subspan(run.firstCorner, run.cornerCount)](
                                  const Cones& cones) HWY_ATTR { return blockedBy(cones, corners); });
        for (const auto [disc, caster] : plan.discs)
            block(caster, [sourceRadius, &disc = *disc](const Cones& cones)
                              HWY_ATTR { return blockedBy(cones, disc, sourceRadius); });
        for (const auto [edge, caster] : plan.loneEdges)
            block(caster, [&edge = *edge](const Cones& cones) HWY_ATTR { return blockedBy(cones, edge); });
        for (const auto [edge, caster] : plan.sourceEdges)
            for (int piece = 0; piece < 3; ++piece)
                block(caster, [piece, &edge = *edge](const Cones& cones)
                                  HWY_ATTR { return blockedByPiece(cones, edge, piece); });
        measureGaps(result);
    }

private:
    using Row = std::array<float, Samples::capacity>;

    void begin(const ShadowPlan& plan, const Samples& samples, float sourceRadius) {
        samples_ = &samples;
        stored_ = 0;
        if (const size_t needed = 2 * plan.mostIntervals() * samples.count; needed > storeSize_) {
            storeSize_ = 2 * needed;
            store_ = hwy::AllocateAligned<float>(storeSize_);
        }
        openCount_ = samples.count / lanes;
        for (size_t i = 0, count = samples.count; i < count; i += lanes) {
            const Floats distanceSquared = hn::Max(squaredLength(samples.at(i)), all(1e-12F));
            const Floats sourceSquared = hn::Min(all(sourceRadius * sourceRadius),
                                                 distanceSquared * all(largestSourceShare * largestSourceShare));
            const Floats limit = hn::Sqrt(sourceSquared / (distanceSquared - sourceSquared));
            store(distanceSquared, &distanceSquared_[i]);
            store(sourceSquared, &sourceSquared_[i]);
            store(limit, &limit_[i]);
            store(hn::Neg(limit), &low_[i]);
            store(limit, &high_[i]);
            open_[i / lanes] = std::uint16_t(i);
        }
    }

    /// Replaces each open window by narrowed(i, cones, window), and drops the vectors that close.
    template <class Narrowed>
    HWY_INLINE void update(const Narrowed& narrowed) {
        const Samples& samples = *samples_;
        size_t kept = 0;
        for (size_t n = 0, count = openCount_; n < count; ++n) {
            const size_t i = open_[n];
            const Cones cones{samples.at(i), load(&distanceSquared_[i]), load(&sourceSquared_[i]), load(&limit_[i])};
            const Slopes window = narrowed(i, cones, Slopes{load(&low_[i]), load(&high_[i])});
            store(window.low, &low_[i]);
            store(window.high, &high_[i]);
            open_[kept] = std::uint16_t(i);
            kept += any(window.low < window.high) ? 1 : 0;
        }
        openCount_ = kept;
    }

    template <class Narrowed>
    HWY_INLINE void narrow(size_t caster, const Narrowed& narrowed) {
        update([&](size_t i, const Cones& cones, Slopes window) HWY_ATTR {
            const Flags ignores = samples_->ignore(caster, i);
            const Slopes narrower = narrowed(cones, window);
            return Slopes{hn::IfThenElse(ignores, window.low, narrower.low),
                          hn::IfThenElse(ignores, window.high, narrower.high)};
        });
    }

    template <class SlopesOf>
    HWY_INLINE void block(size_t caster, const SlopesOf& slopesOf) {
        float* const starts = startsOf(stored_);
        float* const ends = endsOf(stored_);
        Flags anyFloating = noFlags();
        update([&](size_t i, const Cones& cones, Slopes window) HWY_ATTR {
            Slopes slopes = slopesOf(cones);
            slopes.high = hn::IfThenElse(samples_->ignore(caster, i), slopes.low, slopes.high);
            const Floats low = hn::IfThenElse(slopes.low > window.low, window.low, hn::Max(window.low, slopes.high));
            const Floats high =
                hn::IfThenElse(slopes.high < window.high, window.high, hn::Min(window.high, slopes.low));
            anyFloating = hn::Or(anyFloating, hn::Max(slopes.low, low) < hn::Min(slopes.high, high));
            store(slopes.low, starts + i);
            store(slopes.high, ends + i);
            return Slopes{low, high};
        });
        stored_ += any(anyFloating) ? 1 : 0;
    }

    /// With the starts and the ends each sorted by themselves, what is open lies between an end and the next start.
    void measureGaps(float* result) {
        for (size_t i = 0, count = samples_->count; i < count; i += lanes)
            store(all(0), result + i);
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
            store(open / (halfAngle + halfAngle), result + i);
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
    const Samples* samples_ = nullptr;
    hwy::AlignedFreeUniquePtr<float[]> store_; // NOLINT(*-avoid-c-arrays): Highway's type
    size_t storeSize_ = 0;
    size_t stored_ = 0;
};

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

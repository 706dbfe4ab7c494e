// The thin vector layer of the kernels. Like each *-inl.h, Highway includes it once for every instruction set.
//
// Whatever decides which side of a line a sample is on uses only + − · / and sqrt, which every instruction set rounds
// alike. MulAdd rounds differently without FMA, so it is kept to smooth functions.
#if defined(GLOAM_VECTORS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GLOAM_VECTORS_INL_H
#undef GLOAM_VECTORS_INL_H
#else
#define GLOAM_VECTORS_INL_H
#endif

#include <hwy/highway.h>
// After highway.h, which it needs.
#include <hwy/contrib/math/math-inl.h>

#include <array>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, 16>;
using Floats = hn::Vec<FloatTag>;
using Flags = hn::Mask<FloatTag>;

inline constexpr FloatTag floatTag;
inline constexpr size_t lanes = hn::MaxLanes(floatTag);

HWY_INLINE Floats all(float value) {
    return hn::Set(floatTag, value);
}
HWY_INLINE Floats load(const float* from) {
    return hn::Load(floatTag, from);
}
HWY_INLINE void store(Floats value, float* to) {
    hn::Store(value, floatTag, to);
}
HWY_INLINE Floats clamp(Floats value, Floats least, Floats most) {
    return hn::Min(hn::Max(value, least), most);
}
HWY_INLINE Floats mix(Floats from, Floats to, Floats share) {
    return hn::MulAdd(to - from, share, from);
}
HWY_INLINE Flags noFlags() {
    return hn::FirstN(floatTag, 0);
}
HWY_INLINE bool any(Flags flags) {
    return !hn::AllFalse(floatTag, flags);
}

/// Coefficients from the constant one upward.
template <size_t Count>
HWY_INLINE Floats polynomial(Floats x, const std::array<float, Count>& coefficients) {
    Floats sum = all(coefficients[Count - 1]);
    HWY_UNROLL(8)
    for (size_t i = 2; i <= Count; ++i)
        sum = hn::MulAdd(sum, x, all(coefficients[Count - i]));
    return sum;
}

HWY_INLINE unsigned bitsOf(Flags flags) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(floatTag, flags, bytes.data());
    return unsigned(bytes[0] | bytes[1] << 8);
}

/// A bit for each of 16 items, where test(i) judges a vector's worth of them from item i on.
template <class Test>
HWY_INLINE std::uint16_t bitsWhere(const Test& test) {
    unsigned bits = 0;
    for (size_t i = 0; i < 16; i += lanes)
        bits |= bitsOf(test(i)) << i;
    return std::uint16_t(bits);
}

/// From the lowest bits.
HWY_INLINE Flags flagsOf(unsigned bits) {
    const std::array<std::uint8_t, 8> bytes{std::uint8_t(bits), std::uint8_t(bits >> 8)};
    return hn::LoadMaskBits(floatTag, bytes.data());
}

template <class T, size_t Count, class ValueAt>
constexpr std::array<T, Count> tabulate(ValueAt valueAt) {
    std::array<T, Count> table{};
    for (size_t i = 0; i < Count; ++i)
        table[i] = T(valueAt(int(i)));
    return table;
}

using Rgb = std::array<Floats, 3>;

/// A point in each lane.
struct Points {
    Floats x;
    Floats y;
};

HWY_INLINE Floats dot(Points p, float x, float y) {
    return p.x * all(x) + p.y * all(y);
}
HWY_INLINE Floats dot(Points a, Points b) {
    return a.x * b.x + a.y * b.y;
}
HWY_INLINE Floats cross(Points a, Points b) {
    return a.x * b.y - a.y * b.x;
}
HWY_INLINE Floats squaredLength(Points p) {
    return p.x * p.x + p.y * p.y;
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

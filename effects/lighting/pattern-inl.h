// What shapes a light besides its falloff: cones, cookies, the shafts of a beam, caustics, and bands.
#if defined(GLOAM_PATTERN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GLOAM_PATTERN_INL_H
#undef GLOAM_PATTERN_INL_H
#else
#define GLOAM_PATTERN_INL_H
#endif

#include "effects/lighting/light_scene.h"
#include "effects/lighting/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {

HWY_INLINE Floats smoothStep(Floats x) {
    x = clamp(x, all(0), all(1));
    return x * x * hn::NegMulAdd(x, all(2), all(3));
}

/// sin(2π · turns), to 0.0001.
HWY_INLINE Floats wave(Floats turns) {
    const Floats x = turns - hn::Round(turns);
    const Floats folded = hn::CopySignToAbs(all(0.25F) - hn::Abs(hn::Abs(x) - all(0.25F)), x);
    return folded * polynomial(folded * folded, std::array{6.28128F, -41.0953F, 73.5855F});
}

/// A point's coordinates along the light's direction and across it.
HWY_INLINE Points turnedTo(const Light& light, Points p) {
    const auto x = float(light.direction.x);
    const auto y = float(light.direction.y);
    return {dot(p, x, y), dot(p, -y, x)};
}

/// Measured along the arc, so that a cone with a hard edge still gets a pixel of antialiasing.
HWY_INLINE Floats coneAt(const Light::Cone& cone, Points turned, Floats distance) {
    const Floats angle = hn::Acos(floatTag, clamp(turned.x / hn::Max(distance, all(1e-6F)), all(-1), all(1)));
    return smoothStep(((all(float(cone.outer)) - angle) * distance + all(0.5F)) /
                      (all(float(cone.outer - cone.inner)) * distance + all(1)));
}

/// Bilinear, and black outside the image.
HWY_INLINE Rgb cookieAt(const QImage& cookie, Points turned, float radius) {
    const hn::RebindToSigned<FloatTag> intTag;
    const auto width = float(cookie.width());
    const auto height = float(cookie.height());
    const Floats x =
        clamp(hn::MulAdd(turned.x, all(width / 2 / radius), all(width / 2 - 0.5F)), all(0), all(width - 1));
    const Floats y =
        clamp(hn::MulAdd(turned.y, all(height / 2 / radius), all(height / 2 - 0.5F)), all(0), all(height - 1));
    const auto left = hn::ConvertTo(intTag, x);
    const auto top = hn::ConvertTo(intTag, y);
    const auto right = hn::Min(left + hn::Set(intTag, 1), hn::Set(intTag, cookie.width() - 1));
    const auto upper = top * hn::Set(intTag, cookie.width());
    const auto lower =
        hn::Min(top + hn::Set(intTag, 1), hn::Set(intTag, cookie.height() - 1)) * hn::Set(intTag, cookie.width());
    const auto* pixels = reinterpret_cast<const std::int32_t*>(cookie.constBits());
    const std::array corners{
        hn::GatherIndex(intTag, pixels, upper + left), hn::GatherIndex(intTag, pixels, upper + right),
        hn::GatherIndex(intTag, pixels, lower + left), hn::GatherIndex(intTag, pixels, lower + right)};

    const Floats acrossShare = x - hn::ConvertTo(floatTag, left);
    const Floats downShare = y - hn::ConvertTo(floatTag, top);
    const auto channel = [&](int shift) HWY_ATTR {
        const auto at = [&](size_t corner) HWY_ATTR {
            return hn::ConvertTo(floatTag, hn::And(hn::ShiftRightSame(corners[corner], shift), hn::Set(intTag, 0xff)));
        };
        const Floats encoded =
            mix(mix(at(0), at(1), acrossShare), mix(at(2), at(3), acrossShare), downShare) * all(1 / 255.0F);
        return encoded * polynomial(encoded, std::array{0.046638F, 0.455510F, 0.790408F, -0.412567F,
                                                        0.120011F}); // sRGB to linear, to 0.0005.
    };
    return {channel(16), channel(8), channel(0)};
}

/// `turned` is from the apex. The pattern is that of the opening, magnified along the rays.
HWY_INLINE Floats beamAt(const Light& light, Points turned, float scale) {
    const Light::Beam& beam = *light.beam;
    const auto apex = float(beam.apexDistance() * scale);
    const Floats past = turned.x - all(apex);
    const Floats travelled = clamp(past * all(float(1 / (light.radius * scale))), all(0), all(1));
    const Floats toOpening = all(apex / scale) / hn::Max(turned.x, all(apex / 2));
    const Floats place = hn::MulAdd(turned.y, toOpening, all(float(beam.width / 2)));

    const auto pitch = float((beam.width + beam.barThickness) / (beam.bars + 1));
    const auto halfShaft = float(pitch - beam.barThickness) / 2;
    const Floats shaft = clamp(hn::Round((place - all(halfShaft)) * all(1 / pitch)), all(0), all(float(beam.bars)));
    const Floats inside = all(halfShaft) - hn::Abs(place - hn::MulAdd(shaft, all(pitch), all(halfShaft)));
    const Floats blur = hn::MulAdd(all(float(beam.softness)), hn::MulAdd(travelled, all(1.6F), all(0.4F)), toOpening);

    const Floats share = place * all(float(1 / beam.width));
    const Floats phase = all(float(beam.phase));
    const Floats ripple =
        wave(hn::MulAdd(share, all(1.3F), phase)) * wave(hn::MulAdd(share, all(2.9F), travelled * all(0.4F) - phase));
    const Floats left = all(1) - travelled;
    return smoothStep(inside / blur + all(0.5F)) * clamp(past + all(0.5F), all(0), all(1)) * left * hn::Sqrt(left) *
           hn::MulAdd(ripple, all(float(beam.shimmer)), all(1));
}

/// Bright threads on 0..1, where two warped families of waves cancel. Every wave has a whole number of cycles across
/// the unit square and through one turn of `phase`, so it tiles and loops.
HWY_INLINE Floats causticsAt(Points p, float phase) {
    const auto waveOf = [&](Points at, float x, float y, float t, float shift)
                            HWY_ATTR { return wave(dot(at, x, y) + all(t * phase + shift)); };
    const Points warped{p.x + all(0.030F) * waveOf(p, 1, 3, 1, 0.1F) + all(0.016F) * waveOf(p, -4, 5, -1, 0.7F),
                        p.y + all(0.030F) * waveOf(p, 3, -2, -1, 0.4F) + all(0.016F) * waveOf(p, 5, 3, 1, 0.2F)};
    const Floats sum = waveOf(warped, 4, 0, 1, 0) + waveOf(warped, -2, 4, 1, 0.3F) + waveOf(warped, -2, -3, -1, 0.6F);
    const Floats thread = hn::Max(all(1) - hn::Abs(sum + all(0.55F)) * all(0.9F), all(0));
    return thread * thread * thread;
}

/// Rounds a light's strength to one of `bands` steps that look evenly spaced. `threshold` is 1/2, or a dither pattern.
HWY_INLINE Rgb banded(Rgb strength, int bands, Floats threshold) {
    const Floats most = hn::Max(hn::Max(strength[0], strength[1]), hn::Max(strength[2], all(1e-12F)));
    const Floats step = hn::Floor(hn::Sqrt(most) * all(float(bands)) + threshold) * all(1.0F / float(bands));
    const Floats factor = step * step / most;
    return {strength[0] * factor, strength[1] * factor, strength[2] * factor};
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

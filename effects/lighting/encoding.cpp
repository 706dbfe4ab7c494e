#include "effects/lighting/encoding.h"

#include "effects/lighting/vector_targets.h"

#include <QtEndian>

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "effects/lighting/encoding.cpp"
#include <hwy/foreach_target.h>

#include "effects/lighting/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {
namespace {

constexpr float linearEnd = 0.0031308F;

/// sRGB on 0..255, clipped. The curved part is a polynomial in √x, fitted to within 0.04 of a level.
HWY_INLINE Floats toSrgbLevels(Floats linear) {
    constexpr std::array fit{-10.769342F,   401.697774F, -484.390184F, 994.171149F,
                             -1275.906144F, 871.832625F, -241.673821F};
    const Floats clipped = hn::Min(linear, all(1));
    return hn::IfThenElse(clipped > all(linearEnd), polynomial(hn::Sqrt(clipped), fit), clipped * all(12.92F * 255));
}

/// sRGB with 1 as white, not clipped, to a float's precision.
HWY_INLINE Floats toSrgb(Floats linear) {
    const Floats curved = hn::Exp(floatTag, hn::Log(floatTag, hn::Max(linear, all(linearEnd))) * all(1 / 2.4F));
    return hn::IfThenElse(linear > all(linearEnd), hn::MulAdd(curved, all(1.055F), all(-0.055F)), linear * all(12.92F));
}

/// Calls take(i, values) for each vector of one channel, with 0..`top` for its range.
template <class Take>
HWY_INLINE void forEachLevel(const Block::Plane<float>& values, const Encoding& encoding, float top, const Take& take) {
    // A little inside ±1/2, so that a value that is exactly a level, such as the ambient, stays flat.
    alignas(64) static constexpr auto noise =
        tabulate<float, Block::pixels>([](int i) { return (Block::ditherRank(i) - 127.5) / 290; });
    const auto finish = [&, dithers = encoding.dithers](const auto& levelOf) HWY_ATTR {
        for (size_t i = 0; i < Block::pixels; i += lanes) {
            const Floats level = levelOf(load(&values[i]));
            take(i, hn::NearestInt(dithers ? level + load(&noise[i]) : level));
        }
    };
    if (encoding.pass == Pass::Shadow)
        finish([top](Floats alpha) HWY_ATTR { return alpha * all(top); });
    else if (encoding.sample == Encoding::Sample::Byte && encoding.range == 1)
        finish([](Floats linear) HWY_ATTR { return toSrgbLevels(linear); });
    else
        finish([top, factor = top / float(encoding.range)](Floats linear)
                   HWY_ATTR { return hn::Min(toSrgb(linear) * all(factor), all(top)); });
}

// Each of these keeps the block's order of pixels.

void encodeBytes(const Block& block, const Encoding& encoding, std::uint8_t* pixels) {
    const hn::CappedTag<std::uint8_t, 64> tag;
    const hn::Rebind<std::uint8_t, FloatTag> narrowTag;
    alignas(64) std::array<Block::Plane<std::uint8_t>, 3> planes;
    const bool isShadow = encoding.pass == Pass::Shadow;
    for (size_t channel = 0; channel < (isShadow ? 1 : 3); ++channel)
        forEachLevel(block.channels[channel], encoding, 255, [&](size_t i, auto levels) HWY_ATTR {
            hn::StoreU(hn::DemoteTo(narrowTag, levels), narrowTag, &planes[channel][i]);
        });
    for (size_t i = 0; i < Block::pixels; i += hn::Lanes(tag)) {
        if (isShadow)
            hn::StoreInterleaved4(hn::Zero(tag), hn::Zero(tag), hn::Zero(tag), hn::Load(tag, &planes[0][i]), tag,
                                  pixels + 4 * i);
        else
            hn::StoreInterleaved3(hn::Load(tag, &planes[0][i]), hn::Load(tag, &planes[1][i]),
                                  hn::Load(tag, &planes[2][i]), tag, pixels + 3 * i);
    }
}

/// A shadow's one channel is the last of four.
void encodeWide(const Block& block, const Encoding& encoding, std::uint8_t* pixels) {
    const bool isShadow = encoding.pass == Pass::Shadow;
    const size_t step = encoding.pixelBytes();
    std::fill_n(pixels, isShadow ? Block::pixels * step : 0, 0);
    for (size_t channel = 0; channel < (isShadow ? 1 : 3); ++channel) {
        std::uint8_t* const first = pixels + ((isShadow ? 3 : channel) << int(encoding.sample));
        if (encoding.sample == Encoding::Sample::Float) {
            for (size_t i = 0; i < Block::pixels; ++i)
                qToUnaligned(block.channels[channel][i], first + i * step);
            continue;
        }
        alignas(64) Block::Plane<std::int32_t> levels;
        forEachLevel(block.channels[channel], encoding, 65535, [&](size_t i, auto values) HWY_ATTR {
            hn::Store(values, hn::RebindToSigned<FloatTag>(), &levels[i]);
        });
        for (size_t i = 0; i < Block::pixels; ++i)
            qToBigEndian(std::uint16_t(levels[i]), first + i * step);
    }
}

template <size_t PixelBytes>
void encodeBlocks(const LinearTile& tile, const Encoding& encoding, std::uint8_t* topLeft, qsizetype stride) {
    constexpr size_t patchRowBytes = Block::patchSide * PixelBytes;
    alignas(64) std::array<std::uint8_t, Block::pixels * PixelBytes> pixels;
    for (int top = 0; top < tile.size.height(); top += Block::side) {
        const int height = std::min(Block::side, tile.size.height() - top);
        for (int left = 0; left < tile.size.width(); left += Block::side) {
            (PixelBytes <= 4 ? encodeBytes : encodeWide)(tile.blocks[LinearTile::blockIndexOf(left, top)], encoding,
                                                         pixels.data());
            const int width = std::min(Block::side, tile.size.width() - left);
            for (int y = 0; y < height; ++y) {
                std::uint8_t* const row = topLeft + (top + y) * stride + left * PixelBytes;
                const std::uint8_t* const source = &pixels[Block::indexOf(0, y) * PixelBytes];
                if (width == Block::side) {
                    HWY_UNROLL(4)
                    for (size_t patch = 0; patch < Block::side / Block::patchSide; ++patch)
                        std::memcpy(row + patch * patchRowBytes, source + patch * Block::patchPixels * PixelBytes,
                                    patchRowBytes);
                } else {
                    for (int x = 0; x < width; ++x)
                        std::memcpy(row + x * PixelBytes, source + Block::indexOf(x, 0) * PixelBytes, PixelBytes);
                }
            }
        }
    }
}

} // namespace

void encodeTileWithVectors(const LinearTile& tile, const Encoding& encoding, std::uint8_t* topLeft, qsizetype stride) {
    switch (encoding.pixelBytes()) {
    case 3: encodeBlocks<3>(tile, encoding, topLeft, stride); break;
    case 4: encodeBlocks<4>(tile, encoding, topLeft, stride); break;
    case 6: encodeBlocks<6>(tile, encoding, topLeft, stride); break;
    case 8: encodeBlocks<8>(tile, encoding, topLeft, stride); break;
    case 12: encodeBlocks<12>(tile, encoding, topLeft, stride); break;
    default: encodeBlocks<16>(tile, encoding, topLeft, stride);
    }
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gloam {

HWY_EXPORT(encodeTileWithVectors);

void encodeTile(const LinearTile& tile, const Encoding& encoding, std::uint8_t* topLeft, qsizetype stride) {
    HWY_DYNAMIC_DISPATCH(encodeTileWithVectors)(tile, encoding, topLeft, stride);
}

} // namespace gloam
#endif

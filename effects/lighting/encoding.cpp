#include "effects/lighting/encoding.h"

#include "effects/lighting/vector_targets.h"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "effects/lighting/encoding.cpp"
#include <hwy/foreach_target.h>

#include "effects/lighting/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {
namespace {

using ByteTag = hn::CappedTag<std::uint8_t, 64>;

/// sRGB on 0..255. The curved part is a polynomial in √x, fitted to within 0.04 of a level.
HWY_INLINE Floats toSrgb(Floats linear) {
    constexpr std::array fit{-10.769342F,   401.697774F, -484.390184F, 994.171149F,
                             -1275.906144F, 871.832625F, -241.673821F};
    const Floats clipped = hn::Min(linear, all(1));
    return hn::IfThenElse(clipped > all(0.0031308F), polynomial(hn::Sqrt(clipped), fit), clipped * all(12.92F * 255));
}

template <class Encode>
HWY_INLINE void toBytes(const Block::Plane<float>& values, std::uint8_t* bytes, const Encode& encode) {
    const hn::Rebind<std::uint8_t, FloatTag> narrowTag;
    for (size_t i = 0; i < Block::pixels; i += lanes)
        hn::StoreU(hn::DemoteTo(narrowTag, hn::NearestInt(encode(load(&values[i])))), narrowTag, bytes + i);
}

/// Keeps the block's order of pixels.
template <size_t Channels>
HWY_INLINE void encodeBlock(const Block& block, std::uint8_t* pixels) {
    const ByteTag tag;
    alignas(64) std::array<Block::Plane<std::uint8_t>, 3> planes;
    if constexpr (Channels == 3) {
        for (size_t channel = 0; channel < 3; ++channel)
            toBytes(block.channels[channel], planes[channel].data(), [](Floats x) HWY_ATTR { return toSrgb(x); });
        for (size_t i = 0; i < Block::pixels; i += hn::Lanes(tag))
            hn::StoreInterleaved3(hn::Load(tag, &planes[0][i]), hn::Load(tag, &planes[1][i]),
                                  hn::Load(tag, &planes[2][i]), tag, pixels + 3 * i);
    } else {
        toBytes(block.channels[0], planes[0].data(), [](Floats x) HWY_ATTR { return x * all(255); });
        const auto black = hn::Zero(tag);
        for (size_t i = 0; i < Block::pixels; i += hn::Lanes(tag))
            hn::StoreInterleaved4(black, black, black, hn::Load(tag, &planes[0][i]), tag, pixels + 4 * i);
    }
}

template <size_t Channels>
void encodeBlocks(const LinearTile& tile, std::uint8_t* topLeft, qsizetype stride) {
    constexpr size_t patchRowBytes = Block::patchSide * Channels;
    alignas(64) std::array<std::uint8_t, Block::pixels * Channels> pixels;
    for (int top = 0; top < tile.size.height(); top += Block::side) {
        const int height = std::min(Block::side, tile.size.height() - top);
        for (int left = 0; left < tile.size.width(); left += Block::side) {
            encodeBlock<Channels>(tile.blocks[LinearTile::blockIndexOf(left, top)], pixels.data());
            const int width = std::min(Block::side, tile.size.width() - left);
            for (int y = 0; y < height; ++y) {
                std::uint8_t* const row = topLeft + (top + y) * stride + left * Channels;
                const std::uint8_t* const source = &pixels[Block::indexOf(0, y) * Channels];
                if (width == Block::side) {
                    HWY_UNROLL(4)
                    for (size_t patch = 0; patch < Block::side / Block::patchSide; ++patch)
                        std::memcpy(row + patch * patchRowBytes, source + patch * Block::patchPixels * Channels,
                                    patchRowBytes);
                } else {
                    for (int x = 0; x < width; ++x)
                        std::memcpy(row + x * Channels, source + Block::indexOf(x, 0) * Channels, Channels);
                }
            }
        }
    }
}

} // namespace

void encodeTileWithVectors(const LinearTile& tile, std::uint8_t* topLeft, qsizetype stride) {
    if (tile.pass == Pass::Light)
        encodeBlocks<3>(tile, topLeft, stride);
    else
        encodeBlocks<4>(tile, topLeft, stride);
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gloam {

HWY_EXPORT(encodeTileWithVectors);

void encodeTile(const LinearTile& tile, std::uint8_t* topLeft, qsizetype stride) {
    HWY_DYNAMIC_DISPATCH(encodeTileWithVectors)(tile, topLeft, stride);
}

} // namespace gloam
#endif

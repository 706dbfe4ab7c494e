#pragma once

#include "effects/lighting/light_grid.h"

#include <array>
#include <cstdint>

namespace gloam {

enum class Pass {
    Light,  ///< Red, green and blue in linear light, not clipped.
    Shadow, ///< The shadow's alpha, in the first channel.
    Haze,   ///< Like Light, without the ambient: what shows in the air, to be added to the picture.
};

/// 16 × 16 pixels as 4 × 4 patches of 4 × 4 pixels, so that a vector's lanes are near neighbours in both directions.
struct alignas(64) Block {
    static constexpr int side = 16;
    static constexpr int pixels = side * side;
    static constexpr int patchSide = 4;
    static constexpr int patchPixels = patchSide * patchSide;

    static constexpr int indexOf(int x, int y) { return y / 4 * 64 + x / 4 * 16 + y % 4 * 4 + x % 4; }
    static constexpr int xOf(int index) { return index / 16 % 4 * 4 + index % 4; }
    static constexpr int yOf(int index) { return index / 64 * 4 + index / 4 % 4; }

    /// A pixel's place, of 256, in Bayer's order for dithering. Divided by 16, it is the order of a 4 × 4 pattern.
    static constexpr int ditherRank(int index) {
        int rank = 0;
        for (int bit = 0; bit < 4; ++bit)
            rank = rank << 2 | ((xOf(index) ^ yOf(index)) >> bit & 1) << 1 | (yOf(index) >> bit & 1);
        return rank;
    }

    template <class T>
    using Plane = std::array<T, pixels>;

    std::array<Plane<float>, 3> channels;
};

struct LinearTile {
    static constexpr int blocksPerSide = LightGrid::tileSide / Block::side;

    /// Of the block that holds this pixel.
    static constexpr int blockIndexOf(int x, int y) { return y / Block::side * blocksPerSide + x / Block::side; }

    QSize size;
    std::array<Block, size_t(blocksPerSide) * blocksPerSide> blocks;
};

/// Where the samples of an antialiased pixel lie. Each has a row and a column of its own, in sixteenths of the pixel,
/// which gives level and upright edges all 17 shades. All are inside the pixel, so none sees past a wall beside it.
namespace subsamples {
inline constexpr int count = 16;
inline constexpr std::array<int, count> columnOfRow{1, 8, 4, 11, 15, 7, 3, 12, 0, 9, 5, 13, 2, 10, 6, 14};
constexpr float xOf(int sample) {
    return (float(columnOfRow[sample]) + 0.5F) / count;
}
constexpr float yOf(int sample) {
    return (float(sample) + 0.5F) / count;
}
/// How far from the pixel's centre they reach on each axis, with room for rounding.
inline constexpr float reach = 0.5F - 0.25F / count;
} // namespace subsamples

} // namespace gloam

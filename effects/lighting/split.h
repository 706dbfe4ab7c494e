#pragma once

#include "effects/lighting/light_scene.h"

#include <bit>
#include <cstdint>

namespace gloam {

/// A set of the 4 × 4 cells of a square, one bit each, row by row.
using Cells = std::uint16_t;
inline constexpr int cellCount = 16;
inline constexpr Cells allCells = 0xffff;

template <class Visit>
void forEachBit(unsigned bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1)
        visit(std::countr_zero(bits));
}

/// Part of a tile, in the tile's pixels.
struct Square {
    int x = 0;
    int y = 0;
    int side = 0;

    Square cell(int index) const { return {x + index % 4 * (side / 4), y + index / 4 * (side / 4), side / 4}; }
};

/// The cells in which a corner's slope is pinned to one end of the cone for every sample.
struct Pinned {
    Cells low = 0;
    Cells high = 0;
};

/// What is known of one light's shadows in each cell of a square. Each set holds the cells where it is certain.
struct Split {
    struct EdgeState {
        const Edge* edge = nullptr;
        Cells matters = 0; ///< The cells that it may shadow.
        Cells behind = 0;
        Cells inFront = 0;
        Cells fading = 0; ///< The cells where its shadow may end, its caster being low.
        Pinned from;
        Pinned to;

        /// The cells where the edge blocks just the slopes between its ends: it crosses the cone's axis, if at all,
        /// between the sample and the light, and not behind either.
        Cells plain() const { return Cells((behind | (from.low & to.low) | (from.high & to.high)) & ~fading); }
    };
    struct DiscState {
        const Disc* disc = nullptr;
        Cells matters = 0;
    };

    std::vector<EdgeState> edges;
    std::vector<DiscState> discs;
    Cells reached = 0; ///< In the tile and within the light's radius.
    Cells dark = 0;
    Cells shadowed = 0;   ///< Some edge or disc matters.
    Cells nearSource = 0; ///< Close enough that the source may shrink.
};

/// Close to the light, its source's radius is at most this share of the distance, so that no sample is inside it.
inline constexpr float largestSourceShare = 0.8F;

} // namespace gloam

#pragma once

#include "effects/lighting/linear_tile.h"

namespace gloam {

/// How a pass's values become pixels. Light and haze are red, green and blue; shadow is black, with alpha.
struct Encoding {
    enum class Sample {
        Byte,  ///< sRGB.
        Word,  ///< sRGB in 16 bits, the high byte first.
        Float, ///< Linear, not clipped.
    };

    Pass pass = Pass::Light;
    Sample sample = Sample::Byte;
    /// With 2, half the sRGB value is stored, so that light can be up to twice as bright as the art.
    int range = 1;
    /// Ordered, by less than one level, against banding.
    bool dithers = false;

    int channels() const { return pass == Pass::Shadow ? 4 : 3; }
    int pixelBytes() const { return channels() << int(sample); }

    friend bool operator==(const Encoding&, const Encoding&) = default;
};

/// `stride` is the bytes from row to row.
void encodeTile(const LinearTile& tile, const Encoding& encoding, std::uint8_t* topLeft, qsizetype stride);

} // namespace gloam

#pragma once

#include "effects/lighting/linear_tile.h"

#include <QImage>

namespace gloam {

/// Light is opaque sRGB; shadow is black with alpha.
constexpr QImage::Format formatOf(Pass pass) {
    return pass == Pass::Light ? QImage::Format_RGB888 : QImage::Format_RGBA8888;
}

/// Writes a tile as 8-bit pixels of its pass's format, clipped to white. `stride` is the bytes from row to row.
void encodeTile(const LinearTile& tile, std::uint8_t* topLeft, qsizetype stride);

} // namespace gloam

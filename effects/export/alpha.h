#pragma once

#include "effects/core/color.h"

#include <QImage>

#include <span>

namespace gloam {

// Images here are RGBA8888 whichever alpha they have, since Qt's premultiplied formats cannot hold light with no alpha.

/// From premultiplied floats that are not clipped, in rows from the bottom up.
///
/// Straight alpha cannot add light. A pixel that does gets the least alpha that can carry its colour, which is exact
/// over black. Clear pixels take the colour of their neighbours, so that filtering brings no dark fringe.
QImage clippedOnce(std::span<const float> pixels, QSize size, bool isPremultiplied);

/// As a game would draw it over a plain backdrop.
QImage laidOver(const QImage& image, bool isPremultiplied, Color backdrop);

/// Of the pixels that would show over some backdrop.
QRect boundsOfVisible(const QImage& image, bool isPremultiplied);

} // namespace gloam

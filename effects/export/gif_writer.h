#pragma once

#include "effects/export/flipbook.h"

namespace gloam {

/// In frames a second. Viewers play anything faster at a tenth of a second a frame.
inline constexpr int fastestGif = 50;

/// All frames share one palette, so that still colours do not flicker. Throws Error.
void writeGif(const QString& path, Flipbook& book);

/// A GIF's pixel is clear or solid, so alpha between the two becomes an ordered pattern. RGBA8888, straight.
QImage withPatternedAlpha(QImage frame);

} // namespace gloam

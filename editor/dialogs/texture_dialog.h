#pragma once

#include "effects/document/document.h"

class QWidget;

namespace gloam {

/// Previews the selected point light's falloff sprite, or water glow's looping strip, and writes it.
/// Returns a line that says what was written; empty if nothing was.
QString exportTexture(QWidget* window, const Document& document);

} // namespace gloam

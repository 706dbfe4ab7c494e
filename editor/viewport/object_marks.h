#pragma once

#include "editor/viewport/overlay.h"
#include "effects/document/document.h"

namespace gloam {

/// The radius of the icon that stands for a light, in the interface's pixels.
inline constexpr double markerRadius = 10;

/// Outlines the selection and, with `showAll`, marks every drawn caster and light in view.
void drawObjectMarks(Overlay& overlay, const Document& document, bool showAll);
void drawOutline(Overlay& overlay, const FrameItem& item, Color color);

} // namespace gloam

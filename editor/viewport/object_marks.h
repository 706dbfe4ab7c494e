#pragma once

#include "editor/viewport/overlay.h"
#include "effects/document/document.h"

namespace gloam {

/// The radius of the icon that stands for a light, in the interface's pixels.
inline constexpr double markerRadius = 10;

enum class Marks { Selection, All, BoldCasters };

/// Outlines the selection and perhaps every caster, zone and marker in view.
void drawObjectMarks(Overlay& overlay, const Document& document, Marks marks);
void drawOutline(Overlay& overlay, const FrameItem& item, Color color);

} // namespace gloam

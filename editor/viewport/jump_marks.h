#pragma once

#include "editor/viewport/overlay.h"
#include "effects/document/document.h"

namespace gloam {

/// Draws the leader's arc from each launcher in view, and flags what is wrong with it. The arcs that involve the
/// selection also get a tick for each frame, the followers' arcs, and the path that a caught jump would have taken.
void drawJumpMarks(Overlay& overlay, const Document& document, bool showAll);

} // namespace gloam

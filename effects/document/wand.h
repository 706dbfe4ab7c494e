#pragma once

#include "effects/core/progress.h"
#include "effects/frame/picture.h"
#include "effects/geometry/shape.h"

namespace gloam {

/// The connected part of a picture whose colours are within `tolerance` (of 255, in each channel) of the pixel at
/// `point`, in scene coordinates: its outline, then its holes. Specks are not holes. May throw Cancelled.
std::vector<Ring> regionAt(const Picture& picture, Vec2 point, int tolerance, const Progress& progress);

} // namespace gloam

#pragma once

#include "effects/frame/frame.h"

namespace gloam {

/// Where a light at `position` shines from: that same point, or just outside the casters that bury it, at the nearest
/// free point within the scene. Nothing if it is buried too deep to shine.
std::optional<Vec2> shiningPoint(const Frame& frame, Vec2 position);

} // namespace gloam

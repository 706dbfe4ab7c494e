#pragma once

#include "effects/frame/frame.h"

namespace gloam {

/// Whether the item's occluder has any effect on the light. What is baked cannot depend on what is live.
bool shadows(const FrameItem& item, const Occluder& occluder, const Light& light);
/// It shadows the light, which passes neither through it nor over it.
bool isSolidFor(const FrameItem& item, const Occluder& occluder, const Light& light);

/// Where a light shines from: its position, or just outside the casters that bury it, at the nearest free point within
/// the scene. Nothing if it is buried too deep to shine.
std::optional<Vec2> shiningPoint(const Frame& frame, const Light& light);

} // namespace gloam

#pragma once

#include "effects/scene/scene.h"

namespace gloam {

/// Has the object's kind add its parts to `item`, whose transform is set; unless it is hidden or past the limits.
void addParts(const Scene& posed, const Object& object, const EvaluationContext& context, FrameItem& item);

/// Groups multiply their scales, so each one being in range does not keep the product in range.
bool isWithinLimits(const Affine& transform);

} // namespace gloam

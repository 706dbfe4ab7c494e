#pragma once

#include "effects/kinds/level/linked_level.h"

namespace gloam {

/// Adds the objects that the level's link has derived, as its overrides change them. The scene has none of them, as
/// after `collapse`. Throws Error if an override does not fit its object.
void addDerived(const LinkedLevel& level, Scene& scene, const Hierarchy& hierarchy);

} // namespace gloam

#pragma once

#include "effects/scene/hierarchy.h"

namespace gloam {

/// A scene, and what should be selected in it.
struct EditResult {
    Scene scene;
    IdSet selection;
};

/// The outermost of `ids`, back to front.
std::vector<Id> inDrawOrder(const Scene& scene, const Hierarchy& hierarchy, const IdSet& ids);

/// Makes the objects children of `parent`, just behind its child `before` or, if that is empty, in front of all.
/// They stay where they are in the scene. Does nothing if that would put one inside itself or nest too deep.
Scene movedInto(Scene scene, const Hierarchy& hierarchy, const IdSet& ids, const Id& parent, const Id& before = {});

enum class Restack { ToBack, Backward, Forward, ToFront };
/// Among their siblings.
Scene restacked(Scene scene, const Hierarchy& hierarchy, const IdSet& ids, Restack how);

EditResult grouped(const Scene& scene, const Hierarchy& hierarchy, const IdSet& ids);
EditResult ungrouped(Scene scene, Hierarchy hierarchy, const IdSet& ids);

/// Lines up the point at `share` of each object's width (axis 0) or height (axis 1) with that of all together.
/// A single object lines up with the scene.
Scene aligned(Scene scene, const Hierarchy& hierarchy, const Frame& frame, const IdSet& ids, int axis, double share);

} // namespace gloam

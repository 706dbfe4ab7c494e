#pragma once

#include "effects/document/arranging.h"

namespace gloam {

/// The objects and all inside them, as a scene of their own, each where it stood. Its file form is the clipboard's.
Scene excerpt(const Scene& scene, const Hierarchy& hierarchy, const IdSet& ids);

/// Adds copies of all the objects of `source`, with new ids, in front. Throws Error past the limit of objects.
EditResult pasted(Scene scene, const Hierarchy& hierarchy, const Scene& source);

/// Adds a copy of each object to the front of its own group. Throws Error past the limit of objects.
EditResult duplicated(const Scene& scene, const Hierarchy& hierarchy, const IdSet& ids);

} // namespace gloam

#pragma once

#include "effects/document/arranging.h"

namespace gloam {

// A preset is a scene file whose objects stand around (0, 0). Its bounds, its ambient and the first frame of its
// flipbook are those of its thumbnail.

/// Where the user's own are kept.
QString presetFolder();
/// The user's own, and then the built-in ones.
QStringList presetPaths();

/// Unless it has just one object at its top, with all of them in a group of this name.
Scene underOneRoot(Scene preset, const QString& name);

/// Adds copies of the preset's objects at a place, with seeds of their own. Several become a group of this name.
EditResult withPreset(const Scene& scene, const Hierarchy& hierarchy, const Scene& preset, const QString& name,
                      Vec2 at);

/// Throws Error if that cannot be the name of a file.
QString presetPathFor(const QString& name);
/// The objects as a preset. `frame` is the scene's at `frameNumber`, which the thumbnail then shows.
Scene presetOf(const Scene& stored, const Hierarchy& hierarchy, const Frame& frame, int frameNumber, const IdSet& ids);
/// With copies of its images. Throws Error.
void savePreset(const Scene& preset, const QString& path);

} // namespace gloam

#pragma once

#include "effects/core/progress.h"
#include "effects/levels/level.h"

#include <memory>

namespace gloam {

/// Whether it is meant as a Tiled map, an LDtk project or level, a GameMaker project or room, or a Godot scene.
/// Goes by the name, and for a .json file by a look at its two ends.
bool isLevelFile(const QString& path);

/// The levels of an LDtk or GameMaker project; for any other file, its one name. Throws Error.
QStringList levelNames(const QString& path);

/// `name` picks one of a project's levels, and if it is empty, the first. Throws Error or Cancelled.
std::shared_ptr<const Level> readLevel(const QString& path, const QString& name = {},
                                       const Progress& progress = Progress());

} // namespace gloam

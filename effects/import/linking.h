#pragma once

#include "effects/core/progress.h"
#include "effects/kinds/level/linked_level.h"
#include "effects/scene/scene.h"

namespace gloam {

/// Throws Error or Cancelled.
std::shared_ptr<const LevelSource> readSource(const QString& file, const QString& name, const Progress& progress);

/// Reads each level that has not been read or has changed on disk, and derives its walls and its objects anew where its
/// settings ask for others. What the user placed or adjusted stays. A level that cannot be read keeps what it had, and
/// has a problem. Gives the same scene if there is nothing to do. Throws only Cancelled.
Scene withLevelsLinked(const Scene& stored, const Progress& progress = Progress());

/// A scene file, with its levels linked. Throws Error.
Scene openScene(const QString& path);

/// The object for a level that has been read, with the guesses at its walls and its rules.
LinkedLevel importedLevel(std::shared_ptr<const LevelSource> source);

/// A new scene of the level's size and coordinates.
Scene sceneOfLevel(const LinkedLevel& level, const Progress& progress);

} // namespace gloam

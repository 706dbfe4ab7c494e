#pragma once

#include "effects/scene/scene.h"
#include <functional>

namespace gloam {

/// The scenes that are built into the program. The first is the one to show a new user.
QStringList examplePaths();

/// Of an example or a preset.
QString titleOf(const QString& path);

inline bool isBuiltIn(const QString& path) {
    return path.startsWith(':');
}

/// Whether the image is Gloam's or a preset's, so that a scene that is saved needs a copy of its own.
bool isBorrowed(const QString& imagePath);

/// Copies those of the scene's images into a folder beside `scenePath`, and points the scene at the copies.
/// It replaces no file. Throws Error.
Scene withOwnCopiesOfArt(const Scene& scene, const QString& scenePath,
                         const std::function<bool(const QString&)>& needsCopy = isBorrowed);

} // namespace gloam

#pragma once

#include "effects/scene/scene.h"

namespace gloam {

/// The scenes that are built into the program. The first is the one to show a new user.
QStringList examplePaths();

QString exampleTitle(const QString& path);

inline bool isBuiltIn(const QString& path) {
    return path.startsWith(':');
}

/// Copies the built-in images that the scene uses into a folder beside `scenePath`, and points the scene at the copies.
/// It replaces no file. Throws Error.
Scene withOwnCopiesOfBuiltInArt(const Scene& scene, const QString& scenePath);

} // namespace gloam

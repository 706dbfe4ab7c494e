#pragma once

#include "effects/scene/scene.h"

namespace gloam {

inline constexpr int formatVersion = 1;

/// The folder that a scene file's image paths are relative to.
QString folderOf(const QString& scenePath);

/// Where a path that the scene holds, with either sort of slash, leads.
QString besideScene(const QString& scenePath, QString relative);

/// Throws Error. `name` starts each message; `folder` is empty where image paths are absolute.
Scene readScene(const QByteArray& bytes, Kinds kinds, const QString& name, const QString& folder);
/// The same scene always gives the same bytes.
QByteArray writeScene(const Scene& scene, const QString& folder);

Scene loadScene(const QString& path, Kinds kinds);

} // namespace gloam

#pragma once

#include "effects/scene/scene.h"

namespace gloam {

/// Uses `found` wherever the scene names `missing`. Any other missing image that moved the same way is found too.
Scene relinked(const Scene& scene, const QString& missing, const QString& found);

} // namespace gloam

#pragma once

#include "effects/scene/kind.h"

namespace gloam {

/// Every kind that files may hold, in the order of the editor's tools.
Kinds allKinds();

} // namespace gloam

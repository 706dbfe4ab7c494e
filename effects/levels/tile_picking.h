#pragma once

#include "effects/levels/level.h"

namespace gloam {

// The `tile:` sources that the user points at, where a level does not say what its walls are. Only tiles that can be
// seen count.

/// Of the top tile at a point. Empty if there is none.
QString tileAt(const Level& level, Vec2 point);

/// Of that tile, and of all on its layer that are largely of its colours: one click takes a wall's corners, ends
/// and cracked variants too.
QStringList tilesLike(const Level& level, Vec2 point);

/// Of all the other tiles on that layer: one click on the floor takes all that is not floor.
QStringList tilesUnlike(const Level& level, Vec2 point);

/// Of the tiles whose centres lie in a dragged box, on the layer that has the most of them there.
QStringList tilesIn(const Level& level, const Rect& area);

} // namespace gloam

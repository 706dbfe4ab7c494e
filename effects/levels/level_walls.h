#pragma once

#include "effects/core/progress.h"
#include "effects/levels/level.h"

namespace gloam {

/// Something in a level that walls can be made of. Its key, in which case does not count, is one of:
///
///     collision          the collision and occlusion shapes of tiles, bodies and solid objects
///     layer:NAME         all on a layer: a tile's collision shape if it has one, and otherwise its cell
///     alpha:NAME         the pixels of a layer's pictures that are at least half opaque
///     value:LAYER:N      the cells of an IntGrid layer that have this value
///     tile:TILESET:ID    the cells that hold this tile, however it is turned
///     object:NAME        the outlines of the objects of this name or class
struct WallSource {
    QString key;
    QString label;
    /// Of the tiles, cells or objects that it stands for.
    qsizetype count = 0;
};

/// A row for each layer, value and class. The `tile:` sources are not listed; see tile_picking.h.
std::vector<WallSource> wallSources(const Level& level);

/// The keys that most likely stand for its walls. Empty where the level gives no hint.
QStringList guessWalls(const Level& level);

/// Those of `keys` that stand for nothing in the level.
QStringList missingWallSources(const Level& level, const QStringList& keys);

/// An outline that is longer than this is cut into touching pieces, so that a light need look only at those near it.
inline constexpr int wallPieceSide = 512;

/// All that the keys stand for, merged where it touches: a shape for each outline, with its holes. The order of the
/// keys and the number of threads change nothing. Throws Cancelled.
std::vector<Shape> wallsOf(const Level& level, const QStringList& keys, const Progress& progress = Progress());

} // namespace gloam

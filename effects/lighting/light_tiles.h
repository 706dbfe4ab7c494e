#pragma once

#include "effects/core/progress.h"
#include "effects/frame/frame.h"
#include "effects/lighting/light_grid.h"

#include <QHash>
#include <QImage>

namespace gloam {

/// Part of a frame's lightmap, encoded as a bake would be, kept up to date by solving only what changed.
class LightTiles {
public:
    /// Keeps the tiles that hold for `frame` at this scale and lie near `area`, and solves those of `area` that are
    /// missing. May throw Cancelled, after which it is still valid but lacks tiles.
    void update(const Frame& frame, double scale, const Rect& area, const Progress& progress);

    /// Whether `update` would solve nothing.
    bool covers(const Frame& frame, double scale, const Rect& area) const;

    const LightGrid& grid() const { return grid_; }
    const QHash<TileIndex, QImage>& tiles() const { return tiles_; }

private:
    void dropStaleTiles(const Frame& frame, double scale, const Rect& area);

    Frame frame_;
    LightGrid grid_;
    QHash<TileIndex, QImage> tiles_;
};

} // namespace gloam

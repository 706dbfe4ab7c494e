#pragma once

#include "effects/core/progress.h"
#include "effects/frame/frame.h"
#include "effects/lighting/linear_tile.h"

#include <QHash>
#include <QImage>

namespace gloam {

/// Part of a frame's lightmap, encoded as a bake would be, kept up to date by solving only what changed.
class LightTiles {
public:
    struct Request {
        Frame frame;
        double scale = 1;
        Rect area;
        /// Light comes with its haze.
        Pass pass = Pass::Light;
    };
    struct Tile {
        QImage image;
        QImage haze; ///< Null where there is none.

        friend bool operator==(const Tile&, const Tile&) = default;
    };

    /// Keeps the tiles that hold for the request and lie near its area, and solves those of the area that are
    /// missing. May throw Cancelled, after which it is still valid but lacks tiles.
    void update(const Request& request, const Progress& progress);

    /// Whether `update` would solve nothing.
    bool covers(const Request& request) const;

    const LightGrid& grid() const { return grid_; }
    Pass pass() const { return last_.pass; }
    int range() const { return last_.frame.style.range; }
    const QHash<TileIndex, Tile>& tiles() const { return tiles_; }

private:
    void dropStaleTiles(const Request& request);

    Request last_;
    LightGrid grid_;
    QHash<TileIndex, Tile> tiles_;
};

} // namespace gloam

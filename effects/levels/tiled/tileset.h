#pragma once

#include "effects/levels/tiled/grid.h"

namespace gloam::tiled {

/// The picture of an <image>, with its transparent colour made clear.
QImage imageOf(LevelBuilder& builder, const Element& image);

/// One tile of a tileset, as it is before it is flipped and placed.
struct Tile {
    QImage image; ///< Null if the tileset has no such tile.
    QString key;
    QString className;
    Shape collision; ///< In the image's pixels.
    bool isMarkedSolid = false;
};

class Tileset {
public:
    Tileset(LevelBuilder& builder, Element element);
    Q_DISABLE_COPY_MOVE(Tileset)

    const Tile& tile(int id);
    /// The tile drawn with the flags of `gid` in a box of this size, whose bottom-left corner is at (0, 0).
    Stamp stampOf(const Tile& tile, std::uint32_t gid, Vec2 size, bool onHexagons) const;

    bool fitsTilesToGrid() const { return element_.text("tilerendersize") == "grid"; }
    /// The point of a tile object that is at its position, as a share of its size.
    Vec2 anchorOn(const Grid& grid) const;

private:
    QImage pictureOf(int id);

    LevelBuilder& builder_;
    Element element_;
    QImage sheet_;
    QHash<int, const Element*> described_;
    std::map<int, Tile> tiles_;
};

/// The tilesets of one map or template, by the first id that each has there.
class Tilesets {
public:
    /// By path, so that a map and its templates share them.
    using Loaded = std::map<QString, std::shared_ptr<Tileset>>;

    Tilesets(LevelBuilder& builder, const Element& owner, Loaded& loaded);

    /// `user` is named if no tileset has the id.
    std::pair<Tileset&, const Tile&> find(std::uint32_t gid, const Element& user) const;

private:
    std::map<std::uint32_t, std::shared_ptr<Tileset>> byFirstId_;
};

/// The bits of a gid that are not flags.
inline constexpr std::uint32_t idBits = 0x0fffffff;

} // namespace gloam::tiled

#pragma once

#include "effects/levels/godot/project.h"

namespace gloam::godot {

/// What a cell of a tile map holds.
struct TileId {
    std::uint16_t source = 0;
    std::uint16_t atlasX = 0;
    std::uint16_t atlasY = 0;
    /// The alternative, with three flags on top.
    std::uint16_t variant = 0;

    int alternative() const { return variant & 0xfff; }
    Affine flips() const;
};

class TileSet {
public:
    /// Around the middle of its cell.
    struct Tile {
        Stamp stamp;
        int zIndex = 0;
        double ySortOrigin = 0;
    };

    TileSet(Project& project, const Value& reference);

    Vec2 centerOf(QPoint cell) const;
    /// `layer` says whether its collision and its occlusion count.
    Tile tile(TileId id, const Properties& layer) const;

    bool hasScenes() const;
    /// Null unless the tile stands for a scene.
    const Value* sceneOf(TileId id) const;

private:
    enum class CellShape { Square, Isometric, HalfOffset, Hexagon };

    const Properties* sourceOf(TileId id) const;
    Ring cellOutline() const;
    Shape collisionOf(const Properties& data, const Properties& layer) const;

    Project& project_;
    const Properties& properties_;
    QString name_;
    Vec2 size_;
    CellShape shape_;
    int layout_;
    bool offsetsColumns_;
};

} // namespace gloam::godot

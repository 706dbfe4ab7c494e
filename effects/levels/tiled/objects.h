#pragma once

#include "effects/levels/tiled/tileset.h"

namespace gloam::tiled {

/// Turns the objects of a map into things and sprites.
class ObjectReader {
public:
    ObjectReader(LevelBuilder& builder, const Grid& grid, const Tilesets& tilesets, Tilesets::Loaded& loaded)
        : builder_(builder), grid_(grid), tilesets_(tilesets), loaded_(loaded) {}

    void read(const Element& group, LevelLayer& layer);

private:
    /// An object with all that its template adds, and the tilesets that its gid counts in.
    struct Resolved {
        Element object;
        const Tilesets* tilesets;
    };
    struct Template {
        Tilesets tilesets;
        std::optional<Resolved> content; ///< Empty while it is being read.
    };

    Resolved resolve(const Element& object, const Tilesets& tilesets, int depth);
    const Resolved& templateOf(const Element& user, int depth);
    void add(const Resolved& resolved, LevelLayer& layer);

    LevelBuilder& builder_;
    const Grid& grid_;
    const Tilesets& tilesets_;
    Tilesets::Loaded& loaded_;
    std::map<QString, Template> templates_;
};

} // namespace gloam::tiled

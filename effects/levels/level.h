#pragma once

#include "effects/core/color.h"
#include "effects/geometry/shape.h"

#include <QImage>
#include <QStringList>

#include <span>

namespace gloam {

inline constexpr Color noTint = Color::rgb(0xffffff);

/// What a layer puts down at any number of places: a tile turned one way, an IntGrid value, or a sprite.
struct Stamp {
    /// Premultiplied ARGB32. Null where there is nothing to see.
    QImage image;
    /// From the image's pixels to the place.
    Affine transform;
    Color tint = noTint;
    bool smooth = false;

    /// The `tile:` or `value:` source that it belongs to, if any, and a value's name.
    QString key;
    QString label;
    /// The ground that it stands on, around the place.
    Shape footprint;
    Shape collision;

    Rect imageRect() const { return {{}, {double(image.width()), double(image.height())}}; }
    Rect pictureBounds() const { return image.isNull() ? Rect() : transform.mapBounds(imageRect()); }
    Shape pictureOutline() const { return transformed(Shape{ringOf(imageRect())}, transform); }
};

struct Placement {
    float x = 0;
    float y = 0;
    std::uint32_t stamp = 0;

    Vec2 position() const { return {x, y}; }
};

enum class LayerContent { Sprites, Tiles, Values };

/// Several layers may share a name, and are then one to the user.
struct LevelLayer {
    /// Placements that follow one another mostly lie together, so the bounds of each run of them are an index that
    /// keeps their order.
    static constexpr size_t runLength = 32;

    QString name;
    bool visible = true;
    double opacity = 1;
    Color tint = noTint;
    /// From its places to the level.
    Affine transform;
    LayerContent content = LayerContent::Sprites;
    /// The level says that it blocks the way.
    bool isSolid = false;

    std::vector<Stamp> stamps;
    std::vector<Placement> placements; ///< Back to front.
    std::vector<Rect> runBounds;       ///< In the level.

    /// Adds a stamp and places it once, at (0, 0).
    void addSprite(Stamp stamp) {
        placements.push_back({.stamp = std::uint32_t(stamps.size())});
        stamps.push_back(std::move(stamp));
    }

    /// Works out `runBounds`.
    void indexRuns();
    /// In the level.
    Rect pictureBounds() const;

    Affine transformAt(const Placement& placement) const {
        return transform * Affine::translation(placement.position());
    }

    /// Calls visit(placement), back to front, for all that touch `area` and some that are near it.
    template <class Visit>
    void forEachNear(const Rect& area, const Visit& visit) const {
        for (size_t run = 0; run < runBounds.size(); ++run)
            if (runBounds[run].intersects(area))
                for (const Placement& placement : placementsOfRun(run))
                    visit(placement);
    }
    std::span<const Placement> placementsOfRun(size_t run) const {
        return std::span(placements).subspan(run * runLength, std::min(runLength, placements.size() - run * runLength));
    }
};

/// An object, entity, instance or node.
struct LevelThing {
    /// Unique in its level, and the same after the level is edited and saved again.
    QString id;
    QString name;
    QString className;
    QString layer;
    /// Where a light or a marker for it belongs: the centre of its picture or its area.
    Vec2 position;
    /// Empty for a point.
    Shape outline;
    Shape collision;
    /// A plain box stretched to size, which is how walls are often made.
    bool isStretchedBox = false;
};

/// A level of any editor, in its own coordinates.
struct Level {
    QString name;
    Rect bounds; ///< On whole pixels.
    Color background{.alpha = 0};
    std::vector<LevelLayer> layers; ///< Back to front.
    std::vector<LevelThing> things;
    /// Every file that was read, as an absolute path.
    QStringList files;
    /// A sentence for each sort of thing that was not carried over.
    QStringList omissions;
};

} // namespace gloam

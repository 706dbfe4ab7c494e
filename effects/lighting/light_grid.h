#pragma once

#include "effects/core/affine.h"

#include <QRect>

#include <vector>

namespace gloam {

/// A tile's column and row.
using TileIndex = QPoint;

/// The pixels of a lightmap, in square tiles anchored to the scene's top-left corner.
/// A tile's values depend only on the frame and the grid, never on which other tiles are solved.
struct LightGrid {
    static constexpr int tileSide = 256;

    Vec2 origin;
    double scale = 1; ///< Lightmap pixels per scene pixel.
    QSize size{0, 0};

    static LightGrid over(const Rect& sceneBounds, double scale);

    Affine toScene() const { return Affine::translation(origin) * Affine::scaling(1 / scale); }
    Vec2 toPixels(Vec2 scenePoint) const { return (scenePoint - origin) * scale; }

    /// Smaller than a whole tile at the right and bottom borders.
    QRect pixelsOf(TileIndex tile) const;
    Rect sceneAreaOf(TileIndex tile) const;
    QRect pixelsTouching(const Rect& sceneArea) const;
    /// Row by row.
    std::vector<TileIndex> tilesOf(const QRect& pixels) const;
    std::vector<TileIndex> tilesTouching(const Rect& sceneArea) const;

    friend bool operator==(const LightGrid&, const LightGrid&) = default;
};

inline Vec2 toVec2(QPointF point) {
    return {point.x(), point.y()};
}
inline Vec2 toVec2(QSizeF size) {
    return {size.width(), size.height()};
}

} // namespace gloam

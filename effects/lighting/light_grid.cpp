#include "effects/lighting/light_grid.h"

namespace gloam {

LightGrid LightGrid::over(const Rect& sceneBounds, double scale) {
    // 100 · 0.07 is a hair above 7 in binary, and must not become 8 pixels.
    const auto pixels = [scale](double side) { return int(std::max(1.0, std::ceil(side * scale - 1e-6))); };
    return {sceneBounds.min, scale, {pixels(sceneBounds.size().x), pixels(sceneBounds.size().y)}};
}

QRect LightGrid::pixelsOf(TileIndex tile) const {
    return QRect(tile * tileSide, QSize(tileSide, tileSide)) & QRect({}, size);
}

Rect LightGrid::sceneAreaOf(TileIndex tile) const {
    const QRectF pixels = pixelsOf(tile);
    return toScene().mapBounds({toVec2(pixels.topLeft()), toVec2(pixels.bottomRight())});
}

std::vector<TileIndex> LightGrid::tilesOf(const QRect& pixels) const {
    std::vector<TileIndex> tiles;
    const QRect inside = pixels & QRect({}, size);
    for (int row = inside.top() / tileSide; !inside.isEmpty() && row <= inside.bottom() / tileSide; ++row)
        for (int column = inside.left() / tileSide; column <= inside.right() / tileSide; ++column)
            tiles.emplace_back(column, row);
    return tiles;
}

std::vector<TileIndex> LightGrid::tilesTouching(const Rect& sceneArea) const {
    return tilesOf(pixelsTouching(sceneArea));
}

QRect LightGrid::pixelsTouching(const Rect& sceneArea) const {
    const Rect area = Rect{toPixels(sceneArea.min), toPixels(sceneArea.max)}.intersected({{}, toVec2(size)});
    if (area.isEmpty())
        return {};
    return QRectF(area.min.x, area.min.y, area.size().x, area.size().y).toAlignedRect() & QRect({}, size);
}

} // namespace gloam

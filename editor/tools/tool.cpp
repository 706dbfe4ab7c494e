#include "editor/tools/tool.h"

#include "effects/document/picking.h"

namespace gloam {
namespace {

/// Finer than anyone can aim, and short in a file.
constexpr double freeStep = 0.01;

} // namespace

Vec2 straightened(Vec2 offset) {
    const Vec2 direction = roundedTo(directionOf(roundedTo(angleOf(offset), 45)), 1);
    return direction * std::max(std::abs(offset.x), std::abs(offset.y));
}

Vec2 ToolContext::snapped(Vec2 point, const Pointer& pointer, Snapping what, const IdSet& ignored) const {
    if (!snaps(pointer))
        return roundedTo(point, freeStep);
    const bool toGrid = options.snapToGrid && options.showGrid;
    // Zoomed far out, every point is near some vertex.
    const double reach = std::min(camera.sceneLength(7), toGrid ? options.gridSize / 2.0 : 16.0);
    if (options.snapToVertices && what == Snapping::Corner)
        if (const std::optional<Vec2> vertex =
                vertexNear(document.committedScene(), document.frame(), point, reach, ignored))
            return *vertex;
    if (toGrid)
        return roundedTo(point, what == Snapping::Corner ? options.gridSize : options.gridSize / 2.0);
    return roundedTo(point, options.snapToPixels ? 1 : freeStep);
}

double ToolContext::snappedLength(double length, const Pointer& pointer) const {
    return roundedTo(length, snaps(pointer) && options.snapToPixels ? 1 : freeStep);
}

} // namespace gloam

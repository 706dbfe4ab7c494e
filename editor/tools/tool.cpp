#include "editor/tools/tool.h"

#include "editor/viewport/object_marks.h"
#include "effects/document/picking.h"

namespace gloam {
namespace {

/// Finer than anyone can aim, and short in a file.
constexpr double freeStep = 0.01;

} // namespace

Vec2 arrowDirection(int key) {
    switch (key) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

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

std::vector<Id> ToolContext::objectsAt(const Frame& frame, Vec2 point) const {
    std::vector<Id> ids = gloam::objectsAt(frame, point, {camera.sceneLength(markerRadius), camera.sceneLength(3)});
    std::erase_if(ids, [&](const Id& id) { return !document.scene().find(id); }); // The frame may lag behind.
    return ids;
}

double ToolContext::snappedLength(double length, const Pointer& pointer) const {
    return roundedTo(length, snaps(pointer) && options.snapToPixels ? 1 : freeStep);
}

} // namespace gloam

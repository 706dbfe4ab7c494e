#include "effects/frame/drawing.h"

namespace gloam {
namespace {

/// Antialiasing reaches a little past a shape.
constexpr double fringe = 2;

} // namespace

Drawing Drawing::of(Sprites sprites, DrawingStyle style) {
    Rect bounds;
    for (const SpriteBatch& batch : *sprites.batches)
        bounds.include(batch.bounds);
    bounds = sprites.wrap.value_or(bounds.grown(fringe));
    return {std::move(sprites), bounds, style};
}

Drawing Drawing::of(Strokes strokes, DrawingStyle style) {
    Rect bounds;
    for (const auto& [from, to] : strokes.segments)
        bounds.include(Rect::between(from, to).grown(strokes.width / 2 + fringe));
    return {std::move(strokes), bounds, style};
}

Drawing Drawing::of(Mesh mesh, DrawingStyle style) {
    Rect bounds;
    for (const Mesh::Vertex& vertex : mesh.vertices)
        bounds.include(vertex.position);
    return {std::move(mesh), bounds.grown(fringe), style};
}

void SpriteList::add(Vec2 center, Vec2 axis, double height, Color color) {
    if (batches_->empty() || batches_->back().count == SpriteBatch::capacity)
        batches_->emplace_back();
    SpriteBatch& batch = batches_->back();
    const size_t i = batch.count++;
    batch.x[i] = float(center.x);
    batch.y[i] = float(center.y);
    batch.axisX[i] = float(axis.x);
    batch.axisY[i] = float(axis.y);
    batch.height[i] = float(height);
    batch.color[i] = color;
    batch.bounds.include(Rect::around(center, length(axis) + height / 2));
}

} // namespace gloam

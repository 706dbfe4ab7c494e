#include "effects/render/frame_renderer.h"

namespace gloam {

void drawFrame(Canvas& canvas, const Frame& frame, const Affine& view, Color backdrop, const LightTiles* light) {
    const Rect visible = view.inverted().mapBounds(canvas.area()).intersected(frame.bounds);
    canvas.clipTo(view.mapBounds(frame.bounds));
    canvas.clear(backdrop);

    for (const FrameItem* item : frame.itemsIn(Part::Pictures, visible))
        for (const Picture& picture : item->pictures)
            canvas.image(picture.image, view * picture.transform,
                         {.opacity = picture.opacity, .smooth = picture.smooth});

    if (light) {
        const LightGrid& grid = light->grid();
        std::vector<Rect> gaps;
        for (const TileIndex index : grid.tilesTouching(visible)) {
            const Rect area = view.mapBounds(grid.sceneAreaOf(index));
            const auto tile = light->tiles().constFind(index);
            const Affine placement = view * grid.toScene() * Affine::translation(toVec2(index * LightGrid::tileSide));
            if (tile != light->tiles().constEnd())
                canvas.image(*tile, placement, {.blend = Blend::Multiply});
            else if (!gaps.empty() && gaps.back().min.y == area.min.y && gaps.back().max.x == area.min.x)
                gaps.back().include(area);
            else
                gaps.push_back(area);
        }
        // Still being solved. Dim is a better guess than unlit, which would flash.
        for (const Rect& gap : gaps)
            canvas.fill(gap, Color::rgb(0x303030), Blend::Multiply);
    }
    canvas.clipTo(canvas.area());
}

} // namespace gloam

#include "effects/render/frame_renderer.h"

namespace gloam {
namespace {

void drawLight(Canvas& canvas, const LightTiles& light, const Affine& view, const Rect& visible) {
    const LightGrid& grid = light.grid();
    const Blend blend = light.pass() == Pass::Shadow ? Blend::Over
                        : light.range() == 2         ? Blend::MultiplyDouble
                                                     : Blend::Multiply;
    std::vector<Rect> gaps;
    for (const TileIndex index : grid.tilesTouching(visible)) {
        const Rect area = view.mapBounds(grid.sceneAreaOf(index));
        const Affine placement = view * grid.toScene() * Affine::translation(toVec2(index * LightGrid::tileSide));
        if (const auto tile = light.tiles().constFind(index); tile != light.tiles().constEnd()) {
            canvas.image(tile->image, placement, {.blend = blend, .isFleeting = true});
            canvas.image(tile->haze, placement, {.blend = Blend::Add, .isFleeting = true});
        } else if (!gaps.empty() && gaps.back().min.y == area.min.y && gaps.back().max.x == area.min.x) {
            gaps.back().include(area);
        } else {
            gaps.push_back(area);
        }
    }
    // Still being solved. Dim is a better guess than unlit, which would flash.
    for (const Rect& gap : gaps)
        canvas.fill(gap, Color::rgb(0x303030), Blend::Multiply);
}

} // namespace

void drawFrame(Canvas& canvas, const Frame& frame, const Affine& view, const Look& look) {
    const Rect visible = view.inverted().mapBounds(canvas.area()).intersected(frame.bounds);
    canvas.clipTo(view.mapBounds(frame.bounds));
    canvas.clear(look.backdrop);
    for (const FrameItem* item : frame.itemsIn(Part::Pictures, look.showsArt ? visible : Rect()))
        for (const Picture& picture : item->pictures)
            canvas.image(picture.image, view * picture.transform,
                         {.opacity = picture.opacity, .smooth = picture.smooth});
    if (look.light)
        drawLight(canvas, *look.light, view, visible);
    canvas.clipTo(canvas.area());
}

} // namespace gloam

#include "effects/render/frame_renderer.h"

#include "effects/render/drawings.h"
#include "effects/render/post_passes.h"

namespace gloam {
namespace {

std::vector<const PostPass*> passesOf(const Frame& frame) {
    std::vector<const PostPass*> passes;
    for (const FrameItem* item : frame.itemsIn(Part::Passes, frame.bounds))
        for (const PostPass& pass : item->passes)
            passes.push_back(&pass);
    return passes;
}

const SilhouettePass* silhouetteOf(const Frame& frame) {
    for (const PostPass* pass : passesOf(frame))
        if (const auto* silhouette = std::get_if<SilhouettePass>(pass))
            return silhouette;
    return nullptr;
}

/// A silhouette is made of the scene's pixels, as are the effects of pixel art. From far away neither shows.
bool needsOwnPixels(const Frame& frame, double zoom) {
    return zoom >= 0.5 && (hasSilhouette(frame) || (frame.style.pixelSize > 0 && frame.has(Part::Drawings)));
}

void drawLight(Canvas& canvas, const LightTiles& light, const Affine& view, bool withHaze) {
    const LightGrid& grid = light.grid();
    const Blend blend = light.pass() == Pass::Shadow ? Blend::Over
                        : light.range() == 2         ? Blend::MultiplyDouble
                                                     : Blend::Multiply;
    std::vector<Rect> gaps;
    for (const TileIndex index : grid.tilesTouching(view.inverted().mapBounds(canvas.clip()))) {
        const Rect area = view.mapBounds(grid.sceneAreaOf(index));
        const Affine placement = view * grid.toScene() * Affine::translation(toVec2(index * LightGrid::tileSide));
        if (const auto tile = light.tiles().constFind(index); tile != light.tiles().constEnd()) {
            canvas.image(tile->image, placement, {.blend = blend, .isFleeting = true});
            if (withHaze)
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

/// For a coarse canvas, whose cells at the border lie partly outside the scene: the light is stretched over them.
void drawLightToTheEdges(Canvas& canvas, const LightTiles& light, const Affine& view, const Rect& sceneBounds) {
    const Rect lit = view.mapBounds(sceneBounds);
    const Vec2 factor{1 + 2.2 / lit.size().x, 1 + 2.2 / lit.size().y};
    drawLight(canvas, light, Affine::scaling(factor).about(lit.center()) * view, false);
}

void drawPictures(Canvas& canvas, std::span<const Picture> pictures, const Affine& view) {
    for (const Picture& picture : pictures)
        canvas.image(picture.image, view * picture.transform, {.opacity = picture.opacity, .smooth = picture.smooth});
}

void compose(Canvas& canvas, const Frame& frame, const Affine& view, const Look& look) {
    const Rect visible = view.inverted().mapBounds(canvas.area()).intersected(frame.bounds);
    canvas.clipTo(view.mapBounds(frame.bounds));
    if (visible.isEmpty())
        return;
    canvas.clear(look.backdrop);

    const std::vector<const FrameItem*> effects = frame.itemsIn(Part::Drawings, look.showsEffects ? visible : Rect());
    const auto drawEffects = [&](const FrameItem& item, bool litOnes) {
        for (const Drawing& drawing : item.drawings)
            if (drawing.style.isLit == litOnes)
                drawEffect(canvas, drawing, view, !look.isTransparent());
    };
    // Lit effects take their places among the art, unless the art is to be lit and they are not.
    const bool litEffectsWait = look.isTransparent() && look.light;
    auto effect = effects.begin();
    const auto drawLitEffectsBehind = [&](const FrameItem* limit) {
        for (; effect != effects.end() && (!limit || (*effect)->order < limit->order); ++effect)
            drawEffects(**effect, true);
    };
    for (const FrameItem* item : frame.itemsIn(Part::Pictures, look.showsArt ? visible : Rect())) {
        if (!litEffectsWait)
            drawLitEffectsBehind(item);
        drawPictures(canvas, item->pictures, view);
        if (item->mosaic)
            drawPictures(canvas, item->mosaic->picturesIn(visible, view.meanScale()), view);
    }
    if (!litEffectsWait)
        drawLitEffectsBehind(nullptr);
    const SilhouettePass* silhouette = look.showsEffects && !look.isTransparent() ? silhouetteOf(frame) : nullptr;
    if (look.light && (!silhouette || silhouette->readsLit))
        drawLight(canvas, *look.light, view, true);
    drawLitEffectsBehind(nullptr);
    for (const FrameItem* item : effects)
        drawEffects(*item, false);

    const auto multiplyByLight = [&](const Affine& other) {
        if (look.light && !look.isTransparent())
            drawLightToTheEdges(canvas, *look.light, other, frame.bounds);
    };
    for (const PostPass* pass : look.showsEffects ? passesOf(frame) : std::vector<const PostPass*>())
        if (!look.isTransparent() || !std::holds_alternative<SilhouettePass>(*pass))
            applyPass(*pass, {canvas, view, frame.bounds, multiplyByLight});
}

} // namespace

void drawFrame(Canvas& canvas, const Frame& frame, const Affine& view, const Look& look) {
    const double zoom = view.meanScale();
    const Rect visible = view.inverted().mapBounds(canvas.area()).intersected(frame.bounds);
    if (look.showsEffects && zoom != 1 && needsOwnPixels(frame, zoom) && !visible.isEmpty()) {
        const CellGrid pixels(visible, frame.bounds.min, 1, 1);
        const Sheet picture = canvas.drawAside(Canvas::Slot::Picture, pixels.size, canvas.isUnclipped(),
                                               [&] { compose(canvas, frame, pixels.toCells, look); });
        canvas.clipTo(view.mapBounds(frame.bounds));
        canvas.cover({"textured", picture.texture, zoom < 1 ? GL_LINEAR : GL_NEAREST, Blend::Replace},
                     picture.toTexels * pixels.toCells * view.inverted());
    } else {
        compose(canvas, frame, view, look);
    }
    canvas.clipTo(canvas.area());
}

double lightScaleOf(const Frame& frame, double zoom) {
    return frame.style.scaleAt(needsOwnPixels(frame, zoom) ? 1 : zoom);
}

double marginOf(const Frame& frame, double zoom) {
    double margin = 0;
    frame.forEachIn(Part::Drawings, frame.bounds, [&](const FrameItem& item) {
        for (const Drawing& drawing : item.drawings)
            if (const Mesh* mesh = std::get_if<Mesh>(&drawing.shape); mesh && mesh->liquid)
                margin = std::max(margin, 2 * mesh->liquid->refraction + 1);
    });
    for (const PostPass* pass : passesOf(frame))
        margin += reachOf(*pass, zoom);
    return margin;
}

bool hasSilhouette(const Frame& frame) {
    return silhouetteOf(frame) != nullptr;
}

} // namespace gloam

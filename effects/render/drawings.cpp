#include "effects/render/drawings.h"

#include "effects/core/overloaded.h"

namespace gloam {
namespace {

/// A smooth sprite that is any smaller would blink as it crossed the pixels, so it is drawn this large and fainter.
constexpr double thinnest = 2;

bool fitsPoints(const Sprites& sprites, const SpriteBatch& batch, double zoom) {
    return !sprites.areTurned && sprites.texture.frames == 1 && sprites.texture.aspect() == 1 &&
           std::ranges::max(std::span(batch.height).first(batch.count)) * zoom <= Canvas::largestPoint;
}

void addBatch(Canvas& canvas, const Sprites& sprites, const SpriteBatch& batch, const Affine& view, bool asPoints) {
    const SpriteTexture& texture = sprites.texture;
    const double zoom = view.meanScale();
    const double aspect = texture.aspect();
    // Filtering must not reach into the next frame.
    const double inset = texture.frames > 1 && texture.smooth ? 0.5 / texture.strip.width() : 0;
    const Rect clip = canvas.clip();
    for (size_t i = 0; i < batch.count; ++i) {
        if (batch.height[i] <= 0 || batch.color[i].alpha == 0)
            continue;
        double height = batch.height[i] * zoom;
        const Vec2 axis =
            sprites.areTurned ? view.mapVector({batch.axisX[i], batch.axisY[i]}) : Vec2{height * aspect / 2, 0};
        double width = sprites.areTurned ? 2 * length(axis) : 2 * axis.x;
        const Vec2 along = sprites.areTurned ? axis * (2 / width) : Vec2{1, 0};
        Vec2 center = view.map({batch.x[i], batch.y[i]});
        Color color = batch.color[i];
        if (const double least = texture.smooth ? thinnest : 1; std::min(width, height) < least) {
            color = color.faded(std::min(1.0, width / least) * std::min(1.0, height / least));
            width = std::max(width, least);
            height = std::max(height, least);
        }
        const auto addAt = [&](Vec2 middle) {
            if (!clip.grown((width + height) / 2).contains(middle))
                return;
            if (asPoints) {
                canvas.add(Canvas::Vertex(middle, color, {height, 0}));
                return;
            }
            const Vec2 right = along * (width / 2);
            const Vec2 down = perpendicular(along) * (height / 2);
            const double left = texture.frames > 1 ? double(batch.frame[i]) / texture.frames + inset : 0;
            const double end = left + 1.0 / texture.frames - 2 * inset;
            canvas.add(Canvas::Quad{{{middle - right - down, color, {left, 0}},
                                     {middle + right - down, color, {end, 0}},
                                     {middle + right + down, color, {end, 1}},
                                     {middle - right + down, color, {left, 1}}}});
        };
        if (!sprites.wrap) {
            addAt(center);
            continue;
        }
        const Rect tile = view.mapBounds(*sprites.wrap);
        const Vec2 side = tile.size();
        center = center - Vec2{side.x * std::floor((center.x - tile.min.x) / side.x),
                               side.y * std::floor((center.y - tile.min.y) / side.y)};
        const int copies = int(std::min(8.0, std::ceil((width + height) / 2 / std::min(side.x, side.y))));
        for (int y = -copies; y <= copies; ++y)
            for (int x = -copies; x <= copies; ++x)
                addAt(center + Vec2{x * side.x, y * side.y});
    }
}

void drawSprites(Canvas& canvas, const Sprites& sprites, const Affine& view, Blend blend) {
    const SpriteTexture& texture = sprites.texture;
    const bool wantsMipmaps = texture.smooth && !texture.isBlurred;
    const GLuint name = canvas.textureOf(texture.strip, wantsMipmaps);
    const GLint filter = wantsMipmaps ? GL_LINEAR_MIPMAP_NEAREST : texture.smooth ? GL_LINEAR : GL_NEAREST;
    for (const SpriteBatch& batch : *sprites.batches)
        if (sprites.wrap || view.mapBounds(batch.bounds).grown(thinnest).intersects(canvas.clip())) {
            const bool asPoints = fitsPoints(sprites, batch, view.meanScale());
            canvas.use({asPoints ? "point" : "textured", name, filter, blend});
            addBatch(canvas, sprites, batch, view, asPoints);
        }
}

void useLiquid(Canvas& canvas, const Mesh::Liquid& liquid, const Affine& view, bool hasBackdrop) {
    const double shift = liquid.refraction * view.meanScale();
    const bool bends = hasBackdrop && shift > 0;
    if (bends)
        canvas.bindSecondTexture(canvas.copy(shift).texture);
    const Affine fromWindow = Affine::translation({0, canvas.area().max.y}) * Affine::scaling({1, -1});
    QOpenGLShaderProgram& program = canvas.program("liquid");
    program.setUniformValue("backdrop", 1);
    program.setUniformValue("bends", bends);
    program.setUniformValue("shift", float(shift));
    program.setUniformValue("glint", float(liquid.glint));
    program.setUniformValue("isTextured", !liquid.texture.isNull());
    program.setUniformValue("toTexture", toMatrix(liquid.toTexture * view.inverted() * fromWindow));
    canvas.use({"liquid", liquid.texture.isNull() ? 0 : canvas.textureOf(liquid.texture, false)});
}

} // namespace

void drawEffect(Canvas& canvas, const Drawing& drawing, const Affine& view, bool hasBackdrop) {
    const Rect whole = canvas.clip();
    const Rect clip = view.mapBounds(drawing.bounds).intersected(whole);
    if (clip.isEmpty())
        return;
    canvas.clipTo(clip);
    const Blend blend = drawing.style.isAdditive ? Blend::Add : Blend::Over;
    std::visit(Overloaded{
                   [&](const Sprites& sprites) { drawSprites(canvas, sprites, view, blend); },
                   [&](const Strokes& strokes) {
                       for (const auto& [from, to] : strokes.segments)
                           canvas.line(view.map(from), view.map(to), strokes.width * view.meanScale(), strokes.color);
                   },
                   [&](const Mesh& mesh) {
                       if (mesh.liquid)
                           useLiquid(canvas, *mesh.liquid, view, hasBackdrop);
                       else
                           canvas.use({.blend = blend});
                       std::vector<Canvas::Vertex> vertices;
                       for (const Mesh::Vertex& vertex : mesh.vertices)
                           vertices.emplace_back(view.map(vertex.position), vertex.color, vertex.slope);
                       canvas.mesh(vertices, mesh.columns);
                   },
               },
               drawing.shape);
    canvas.clipTo(whole);
}

} // namespace gloam

#include "effects/export/studio.h"

#include "effects/export/alpha.h"
#include "effects/render/frame_renderer.h"

namespace gloam {

QImage Studio::draw(const Frame& frame, const LightGrid& grid, const QRect& pixels, const Shot& shot,
                    const Progress& progress) {
    // With its margin, a piece fits the smallest framebuffer that drivers offer.
    constexpr int pieceSide = 2048;
    const int margin = std::min(
        1024, int(std::ceil((shot.showsEffects ? marginOf(frame, grid.scale) : 0) * grid.scale)) + shot.transparent);
    const auto padded = [&](const QRect& rect) {
        return rect.adjusted(-margin, -margin, margin, margin) & QRect({}, grid.size);
    };
    if (const QRectF lit = padded(pixels); shot.lit)
        light_.update({frame, lightScaleOf(frame, grid.scale),
                       grid.toScene().mapBounds({toVec2(lit.topLeft()), toVec2(lit.bottomRight())})},
                      progress);

    QImage picture(pixels.size(), QImage::Format_RGBA8888);
    if (picture.isNull())
        throw std::bad_alloc();
    for (int top = pixels.top(); top <= pixels.bottom(); top += pieceSide)
        for (int left = pixels.left(); left <= pixels.right(); left += pieceSide) {
            progress.throwIfCancelled();
            const QRect inside = QRect(left, top, pieceSide, pieceSide) & pixels;
            const QRect drawn = padded(inside);
            const Affine view = Affine::translation(-toVec2(drawn.topLeft())) * Affine::scaling(grid.scale) *
                                Affine::translation(-grid.origin);
            blit(drawPiece(frame, view, drawn.size(), shot).copy(inside.translated(-drawn.topLeft())), picture,
                 inside.topLeft() - pixels.topLeft());
        }
    return picture;
}

QImage Studio::drawPiece(const Frame& frame, const Affine& view, QSize size, const Shot& shot) {
    const GLenum format = shot.transparent ? GL_RGBA32F : GL_RGBA8;
    if (!target_ || target_->size() != size || target_->format().internalTextureFormat() != format)
        target_ = std::make_unique<QOpenGLFramebufferObject>(size, QOpenGLFramebufferObject::NoAttachment,
                                                             GL_TEXTURE_2D, format);
    target_->bind();
    const Color backdrop = shot.transparent ? Color().withAlpha(0) : shot.floor;
    canvas_.begin(size, backdrop, shot.transparent);
    drawFrame(canvas_, frame, view, {backdrop, shot.lit ? &light_ : nullptr, true, shot.showsEffects});
    canvas_.end();

    QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
    if (shot.transparent) {
        unclipped_.resize(size_t(size.width()) * size.height() * 4);
        gl.glReadPixels(0, 0, size.width(), size.height(), GL_RGBA, GL_FLOAT, unclipped_.data());
        return clippedOnce(unclipped_, size, shot.isPremultiplied);
    }
    QImage piece(size, QImage::Format_RGBA8888);
    gl.glReadPixels(0, 0, size.width(), size.height(), GL_RGBA, GL_UNSIGNED_BYTE, piece.bits());
    return std::move(piece).mirrored();
}

} // namespace gloam

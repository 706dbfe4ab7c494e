#include "effects/render/canvas.h"

#include "effects/core/error.h"

#include <QOpenGLContext>

namespace gloam {
namespace {

Color premultiplied(Color color) {
    return lerp(Color{0, 0, 0, 0}, color.withAlpha(255), color.alpha / 255.0);
}

void build(QOpenGLShaderProgram& program, const QString& fragmentShader) {
    if (!program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/canvas.vert") ||
        !program.addShaderFromSourceFile(QOpenGLShader::Fragment, fragmentShader) || !program.link())
        throw Error(Text::tr("The OpenGL driver rejected a shader: %1").arg(program.log()));
}

} // namespace

QSurfaceFormat canvasFormat() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(0);
    format.setStencilBufferSize(0);
    return format;
}

Canvas::Canvas() {
    initializeOpenGLFunctions();
    build(plainProgram_, ":/shaders/plain.frag");
    build(texturedProgram_, ":/shaders/textured.frag");

    vertexArray_.create();
    buffer_.create();
    buffer_.setUsagePattern(QOpenGLBuffer::StreamDraw);
    const QOpenGLVertexArrayObject::Binder bound(&vertexArray_);
    buffer_.bind();
    plainProgram_.setAttributeBuffer(0, GL_FLOAT, offsetof(Vertex, x), 2, sizeof(Vertex));
    plainProgram_.setAttributeBuffer(1, GL_FLOAT, offsetof(Vertex, u), 2, sizeof(Vertex));
    plainProgram_.setAttributeBuffer(2, GL_UNSIGNED_BYTE, offsetof(Vertex, color), 4, sizeof(Vertex));
    for (int attribute = 0; attribute < 3; ++attribute)
        plainProgram_.enableAttributeArray(attribute);
}

void Canvas::begin(QSize size, Color background) {
    size_ = size;
    glViewport(0, 0, size.width(), size.height());
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_DITHER);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    clear(background);
}

void Canvas::end() {
    flush();
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    textures_.releaseUnused();
}

void Canvas::clipTo(const Rect& rect) {
    flush();
    const Vec2 min = roundedTo(area().nearestTo(rect.min), 1);
    const Vec2 max = roundedTo(area().nearestTo(rect.max), 1);
    glEnable(GL_SCISSOR_TEST);
    glScissor(int(min.x), size_.height() - int(max.y), int(max.x - min.x), int(max.y - min.y));
}

void Canvas::clear(Color color) {
    flush();
    color = premultiplied(color);
    glClearColor(float(color.red) / 255, float(color.green) / 255, float(color.blue) / 255, float(color.alpha) / 255);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Canvas::fill(const Rect& rect, Color color, Blend blend) {
    if (const Rect visible = rect.intersected(area()); !visible.isEmpty())
        fillConvex(visible.corners(), color, blend);
}

void Canvas::fillConvex(std::span<const Vec2> corners, Color color, Blend blend) {
    use({.blend = blend});
    color = premultiplied(color);
    for (size_t i = 2; i < corners.size(); ++i)
        for (const Vec2 corner : {corners[0], corners[i - 1], corners[i]})
            vertices_.push_back(vertex(corner, color));
}

void Canvas::line(Vec2 from, Vec2 to, double width, Color color) {
    if (!Rect::between(from, to).grown(width).intersects(area()))
        return;
    use({});
    // The shader fades the line by u, the distance from its middle, against v, where that fade ends.
    const double half = width / 2 + 0.5;
    const Vec2 aside = perpendicular(normalized(to - from)) * half;
    color = premultiplied(color);
    addQuad({vertex(from - aside, color, {-half, half - 1}), vertex(to - aside, color, {-half, half - 1}),
             vertex(to + aside, color, {half, half - 1}), vertex(from + aside, color, {half, half - 1})});
}

void Canvas::image(const QImage& image, const Affine& placement, const ImageStyle& style) {
    const double scale = placement.meanScale();
    const bool wantsMipmaps = scale < 0.5 && !style.isFleeting;
    const bool wantsBlending = style.smooth || (scale < 0.999 && !style.isFleeting);
    const GLint filter = wantsMipmaps ? GL_LINEAR_MIPMAP_NEAREST : wantsBlending ? GL_LINEAR : GL_NEAREST;
    const Color tint = lerp(Color{0, 0, 0, 0}, Color::rgb(0xffffff), style.opacity);
    for (const TexturePage& page : TextureCache::pagesOf(image)) {
        if (!placement.mapBounds(page.shown).intersects(area()))
            continue;
        use({textures_.texture(image, page, wantsMipmaps), filter, style.blend});
        std::array<Vertex, 4> corners{};
        std::ranges::transform(page.shown.corners(), corners.begin(),
                               [&](Vec2 pixel) { return vertex(placement.map(pixel), tint, page.texelAt(pixel)); });
        addQuad(corners);
    }
}

void Canvas::use(const State& state) {
    if (state != state_)
        flush();
    state_ = state;
}

void Canvas::addQuad(const std::array<Vertex, 4>& corners) {
    for (const size_t i : {0, 1, 2, 0, 2, 3})
        vertices_.push_back(corners[i]);
}

Canvas::Vertex Canvas::vertex(Vec2 position, Color premultiplied, Vec2 texel) const {
    return {float(2 * position.x / size_.width() - 1), float(1 - 2 * position.y / size_.height()), float(texel.x),
            float(texel.y), premultiplied};
}

void Canvas::flush() {
    if (vertices_.empty())
        return;
    (state_.texture != 0 ? texturedProgram_ : plainProgram_).bind();
    if (state_.texture != 0) {
        glBindTexture(GL_TEXTURE_2D, state_.texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, state_.filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, state_.filter == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    }
    switch (state_.blend) {
    case Blend::Over: glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); break;
    case Blend::Multiply: glBlendFuncSeparate(GL_DST_COLOR, GL_ZERO, GL_ZERO, GL_ONE); break;
    case Blend::MultiplyDouble: glBlendFuncSeparate(GL_DST_COLOR, GL_SRC_COLOR, GL_ZERO, GL_ONE); break;
    case Blend::Add: glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE); break;
    }

    const QOpenGLVertexArrayObject::Binder bound(&vertexArray_);
    buffer_.bind();
    buffer_.allocate(vertices_.data(), int(vertices_.size() * sizeof(Vertex)));
    glDrawArrays(GL_TRIANGLES, 0, GLsizei(vertices_.size()));
    vertices_.clear();
}

} // namespace gloam

#include "effects/render/canvas.h"

#include "effects/core/error.h"

namespace gloam {
namespace {

constexpr Color white = Color::rgb(0xffffff);

/// OpenGL drops a point whose middle is outside the viewport, so that is this much larger than the canvas all round.
constexpr int guard = Canvas::largestPoint / 2;

/// OpenGL counts rows from the bottom.
QRect glRectOf(const Rect& rect, QSize size) {
    const Rect whole{{}, {double(size.width()), double(size.height())}};
    const Vec2 min = roundedTo(whole.nearestTo(rect.min), 1);
    const Vec2 max = roundedTo(whole.nearestTo(rect.max), 1);
    return {int(min.x), size.height() - int(max.y), std::max(0, int(max.x - min.x)), std::max(0, int(max.y - min.y))};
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

QMatrix3x3 toMatrix(const Affine& map) {
    const std::array rows{float(map.xAxis.x),
                          float(map.yAxis.x),
                          float(map.origin.x),
                          float(map.xAxis.y),
                          float(map.yAxis.y),
                          float(map.origin.y),
                          0.0F,
                          0.0F,
                          1.0F};
    return QMatrix3x3(rows.data());
}

Canvas::Canvas() {
    initializeOpenGLFunctions();
    QOpenGLShaderProgram& plain = programOf("plain");
    vertexArray_.create();
    const QOpenGLVertexArrayObject::Binder bound(&vertexArray_);
    for (QOpenGLBuffer* buffer : {&buffer_, &meshIndices_, &quadIndices_}) {
        buffer->create();
        buffer->setUsagePattern(buffer == &quadIndices_ ? QOpenGLBuffer::StaticDraw : QOpenGLBuffer::StreamDraw);
        buffer->bind();
    }
    std::vector<std::uint16_t> indices;
    for (size_t quad = 0; quad < mostQuads; ++quad)
        for (const size_t corner : {0, 1, 2, 0, 2, 3})
            indices.push_back(std::uint16_t(4 * quad + corner));
    quadIndices_.allocate(indices.data(), int(std::span(indices).size_bytes()));
    plain.setAttributeBuffer(0, GL_FLOAT, offsetof(Vertex, x), 2, sizeof(Vertex));
    plain.setAttributeBuffer(1, GL_FLOAT, offsetof(Vertex, u), 2, sizeof(Vertex));
    plain.setAttributeBuffer(2, GL_UNSIGNED_BYTE, offsetof(Vertex, color), 4, sizeof(Vertex));
    for (int attribute = 0; attribute < 3; ++attribute)
        plain.enableAttributeArray(attribute);
}

void Canvas::begin(QSize size, Color background, bool isUnclipped) {
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_DITHER);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_PROGRAM_POINT_SIZE);
    Target target{0, size, isUnclipped, {{}, {double(size.width()), double(size.height())}}};
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &target.framebuffer);
    bind(target);
    clear(background);
}

void Canvas::end() {
    flush();
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    textures_.releaseUnused();
}

void Canvas::bind(const Target& target) {
    flush();
    target_ = target;
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glViewport(-guard, -guard, target.size.width() + 2 * guard, target.size.height() + 2 * guard);
    clipTo(target.clip);
}

void Canvas::clipTo(const Rect& rect) {
    flush();
    target_.clip = rect.intersected(area());
    const QRect pixels = glRectOf(target_.clip, target_.size);
    glScissor(pixels.x(), pixels.y(), pixels.width(), pixels.height());
}

void Canvas::clear(Color color) {
    flush();
    const float factor = float(color.alpha) / (255 * 255);
    glClearColor(float(color.red) * factor, float(color.green) * factor, float(color.blue) * factor, 255 * factor);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Canvas::fill(const Rect& rect, Color color, Blend blend) {
    if (const Rect visible = rect.intersected(area()); !visible.isEmpty())
        fillConvex(visible.corners(), color, blend);
}

void Canvas::fillConvex(std::span<const Vec2> corners, Color color, Blend blend) {
    use({.blend = blend});
    for (size_t i = 2; i < corners.size(); i += 2)
        add(Quad{{{corners[0], color},
                  {corners[i - 1], color},
                  {corners[i], color},
                  {corners[std::min(i + 1, corners.size() - 1)], color}}});
}

void Canvas::line(Vec2 from, Vec2 to, double width, Color color) {
    if (!Rect::between(from, to).grown(width + 1).intersects(area()))
        return;
    use({});
    // The shader fades the line by u, the distance from its middle, against v, where that fade ends. One that is
    // thinner than a pixel is that much fainter.
    const double half = std::max(width, 1.0) / 2 + 0.5;
    const Vec2 aside = perpendicular(normalized(to - from)) * half;
    color = color.faded(width);
    add(Quad{{{from - aside, color, {-half, half - 1}},
              {to - aside, color, {-half, half - 1}},
              {to + aside, color, {half, half - 1}},
              {from + aside, color, {half, half - 1}}}});
}

void Canvas::image(const QImage& image, const Affine& placement, const ImageStyle& style) {
    const double scale = placement.meanScale();
    const bool wantsMipmaps = scale < 0.5 && !style.isFleeting;
    const bool wantsBlending = style.smooth || (scale < 0.999 && !style.isFleeting);
    const GLint filter = wantsMipmaps ? GL_LINEAR_MIPMAP_NEAREST : wantsBlending ? GL_LINEAR : GL_NEAREST;
    for (const TexturePage& page : TextureCache::pagesOf(image)) {
        if (!placement.mapBounds(page.shown).intersects(area()))
            continue;
        use({"textured", textures_.texture(image, page, wantsMipmaps), filter, style.blend});
        Quad corners;
        std::ranges::transform(page.shown.corners(), corners.begin(), [&](Vec2 pixel) {
            return Vertex(placement.map(pixel), white.faded(style.opacity), page.texelAt(pixel));
        });
        add(corners);
    }
}

void Canvas::use(const Paint& paint) {
    if (paint != paint_)
        flush();
    paint_ = paint;
}

void Canvas::mesh(std::span<const Vertex> vertices, size_t columns) {
    flush();
    std::vector<std::uint32_t> indices;
    for (size_t below = columns; below < vertices.size(); ++below)
        if (below % columns != 0)
            for (const size_t back : {columns + 1, columns, size_t(0), columns + 1, size_t(0), size_t(1)})
                indices.push_back(std::uint32_t(below - back));
    const QOpenGLVertexArrayObject::Binder bound(&vertexArray_);
    meshIndices_.bind();
    meshIndices_.allocate(indices.data(), int(std::span(indices).size_bytes()));
    upload(std::as_bytes(vertices));
    glDrawElements(GL_TRIANGLES, GLsizei(indices.size()), GL_UNSIGNED_INT, nullptr);
}

void Canvas::cover(const Paint& paint, const Affine& toTexels) {
    use(paint);
    Quad corners;
    std::ranges::transform(area().corners(), corners.begin(),
                           [&](Vec2 pixel) { return Vertex(pixel, white, toTexels.map(pixel)); });
    add(corners);
    flush();
}

QOpenGLShaderProgram& Canvas::programOf(std::string_view shader) {
    QOpenGLShaderProgram& program = programs_[shader];
    if (!program.isLinked() && (!program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/canvas.vert") ||
                                !program.addShaderFromSourceFile(QOpenGLShader::Fragment,
                                                                 ":/shaders/" + QString::fromUtf8(shader) + ".frag") ||
                                !program.link()))
        throw Error(Text::tr("The OpenGL driver rejected a shader: %1").arg(program.log()));
    program.bind();
    return program;
}

QOpenGLShaderProgram& Canvas::program(std::string_view shader) {
    flush();
    return programOf(shader);
}

GLuint Canvas::textureOf(const QImage& image, bool withMipmaps) {
    return textures_.texture(image, TextureCache::pagesOf(image).front(), withMipmaps);
}

void Canvas::bindSecondTexture(GLuint texture) {
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glActiveTexture(GL_TEXTURE0);
}

Sheet Canvas::drawAside(Slot slot, QSize size, bool isUnclipped, const std::function<void()>& draw) {
    flush();
    const Target before = target_;
    const GLenum format = isUnclipped ? GL_RGBA32F : GL_RGBA8;
    std::unique_ptr<QOpenGLFramebufferObject>& sheet = sheets_[slot];
    if (!sheet || sheet->size() != size || sheet->format().internalTextureFormat() != format)
        sheet = std::make_unique<QOpenGLFramebufferObject>(size, QOpenGLFramebufferObject::NoAttachment, GL_TEXTURE_2D,
                                                           format);
    const Vec2 extent{double(size.width()), double(size.height())};
    bind({GLint(sheet->handle()), size, isUnclipped, {{}, extent}});
    if (slot != Slot::Copy)
        clear(Color().withAlpha(0));
    draw();
    bind(before);
    return {sheet->texture(), Affine::translation({0, 1}) * Affine::scaling({1 / extent.x, -1 / extent.y})};
}

Sheet Canvas::copy(double margin) {
    return drawAside(Slot::Copy, target_.size, target_.isUnclipped, [this, margin, source = target_] {
        const QRect part = glRectOf(source.clip.grown(margin + 1), source.size);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, source.framebuffer);
        glBlitFramebuffer(part.x(), part.y(), part.right() + 1, part.bottom() + 1, part.x(), part.y(), part.right() + 1,
                          part.bottom() + 1, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    });
}

void Canvas::flush() {
    if (quads_.empty() && points_.empty())
        return;
    const QOpenGLVertexArrayObject::Binder bound(&vertexArray_);
    if (quads_.empty()) {
        upload(std::as_bytes(std::span(points_)));
        glDrawArrays(GL_POINTS, 0, GLsizei(points_.size()));
    } else {
        upload(std::as_bytes(std::span(quads_)));
        quadIndices_.bind();
        glDrawElements(GL_TRIANGLES, GLsizei(6 * quads_.size()), GL_UNSIGNED_SHORT, nullptr);
    }
    quads_.clear();
    points_.clear();
}

/// And applies the paint.
void Canvas::upload(std::span<const std::byte> vertices) {
    QOpenGLShaderProgram& program = programOf(paint_.shader);
    program.setUniformValue("viewMiddle", QSizeF(target_.size) / 2);
    program.setUniformValue("viewReach", QSizeF(target_.size) / 2 + QSizeF(guard, guard));
    if (paint_.texture != 0) {
        glBindTexture(GL_TEXTURE_2D, paint_.texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, paint_.filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, paint_.filter == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    }
    glEnable(GL_BLEND);
    switch (paint_.blend) {
    case Blend::Over: glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); break;
    case Blend::Multiply: glBlendFuncSeparate(GL_DST_COLOR, GL_ZERO, GL_ZERO, GL_ONE); break;
    case Blend::MultiplyDouble: glBlendFuncSeparate(GL_DST_COLOR, GL_SRC_COLOR, GL_ZERO, GL_ONE); break;
    case Blend::Add: glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE); break;
    case Blend::Replace: glDisable(GL_BLEND); break;
    }
    buffer_.bind();
    buffer_.allocate(vertices.data(), int(vertices.size()));
}

} // namespace gloam

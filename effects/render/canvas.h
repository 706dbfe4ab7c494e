#pragma once

#include "effects/core/affine.h"
#include "effects/core/color.h"
#include "effects/render/texture_cache.h"

#include <QOpenGLBuffer>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <QSurfaceFormat>

#include <span>

namespace gloam {

/// The format that every context which holds a Canvas needs.
QSurfaceFormat canvasFormat();

enum class Blend {
    Over,     ///< Premultiplied alpha.
    Multiply, ///< This and the rest leave alpha as it is.
    MultiplyDouble,
    Add,
};

struct ImageStyle {
    double opacity = 1;
    bool smooth = false; ///< When enlarged. A reduced image is always smoothed.
    Blend blend = Blend::Over;
    /// It is reduced only for the moment until it has been made at the new size, so smoothing would be wasted.
    bool isFleeting = false;
};

/// Draws batches of triangles into the bound framebuffer, in its pixels, y down, on encoded values.
/// It must be made, used and destroyed with the same OpenGL context current.
class Canvas : private QOpenGLFunctions {
public:
    /// Throws Error if the context is not good enough.
    Canvas();
    Q_DISABLE_COPY_MOVE(Canvas)

    void begin(QSize size, Color background);
    void end();

    Rect area() const { return {{}, {double(size_.width()), double(size_.height())}}; }
    /// Limits what follows to the pixels whose centres are in `rect`.
    void clipTo(const Rect& rect);
    /// Replaces all that is within the clip.
    void clear(Color color);

    void fill(const Rect& rect, Color color, Blend blend = Blend::Over);
    void fillConvex(std::span<const Vec2> corners, Color color, Blend blend = Blend::Over);
    /// Antialiased.
    void line(Vec2 from, Vec2 to, double width, Color color);
    /// `placement` maps the image's pixels to the canvas. The image may be larger than a texture.
    void image(const QImage& image, const Affine& placement, const ImageStyle& style = {});

private:
    struct Vertex {
        float x, y, u, v;
        Color color;
    };
    struct State {
        GLuint texture = 0;
        GLint filter = GL_NEAREST;
        Blend blend = Blend::Over;

        friend bool operator==(const State&, const State&) = default;
    };

    void use(const State& state);
    void addQuad(const std::array<Vertex, 4>& corners);
    Vertex vertex(Vec2 position, Color premultiplied, Vec2 texel = {}) const;
    void flush();

    QOpenGLShaderProgram plainProgram_;
    QOpenGLShaderProgram texturedProgram_;
    QOpenGLVertexArrayObject vertexArray_;
    QOpenGLBuffer buffer_;
    TextureCache textures_;

    QSize size_;
    State state_;
    std::vector<Vertex> vertices_;
};

} // namespace gloam

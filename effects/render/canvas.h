#pragma once

#include "effects/core/affine.h"
#include "effects/core/color.h"
#include "effects/render/texture_cache.h"

#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <QSurfaceFormat>

#include <functional>
#include <span>

namespace gloam {

/// The format that every context which holds a Canvas needs.
QSurfaceFormat canvasFormat();

enum class Blend {
    Over,     ///< Premultiplied alpha.
    Multiply, ///< This and the next two leave alpha as it is.
    MultiplyDouble,
    Add,
    Replace,
};

struct ImageStyle {
    double opacity = 1;
    bool smooth = false; ///< When enlarged. A reduced image is always smoothed.
    Blend blend = Blend::Over;
    /// It is reduced only for the moment until it has been made at the new size, so smoothing would be wasted.
    bool isFleeting = false;
};

/// How quads are filled.
struct Paint {
    /// The name of a fragment shader in resources/shaders.
    std::string_view shader = "plain";
    GLuint texture = 0;
    GLint filter = GL_NEAREST;
    Blend blend = Blend::Over;

    friend bool operator==(const Paint&, const Paint&) = default;
};

/// A picture that the canvas has drawn aside. It lasts until its slot is used again.
struct Sheet {
    GLuint texture = 0;
    /// From the pixels that it was drawn in.
    Affine toTexels;
};

/// Draws batches of triangles into the bound framebuffer, in its pixels, y down, on encoded values.
/// It must be made, used and destroyed with the same OpenGL context current.
class Canvas : private QOpenGLExtraFunctions {
public:
    /// Colours have straight alpha. `u` and `v` mean what the shader makes of them.
    struct Vertex {
        Vertex() {} // NOLINT(*-use-equals-default): room for many is then not cleared only to be filled.
        Vertex(Vec2 position, Color tint, Vec2 texel = {})
            : x(float(position.x)),
              y(float(position.y)),
              u(float(texel.x)),
              v(float(texel.y)),
              color(std::bit_cast<std::uint32_t>(tint)) {}

        float x, y, u, v;
        std::uint32_t color;
    };
    using Quad = std::array<Vertex, 4>;
    static constexpr int largestPoint = 32;
    enum class Slot { Copy, Picture, Fog, Bright, BlurAcross, BlurDown };

    /// Throws Error if the context is not good enough.
    Canvas();
    Q_DISABLE_COPY_MOVE(Canvas)

    /// `isUnclipped` says that the framebuffer holds floats, as what is drawn aside then does too.
    void begin(QSize size, Color background, bool isUnclipped = false);
    void end();

    Rect area() const { return {{}, {double(target_.size.width()), double(target_.size.height())}}; }

    /// Limits what follows to the pixels whose centres are in `rect`.
    void clipTo(const Rect& rect);
    const Rect& clip() const { return target_.clip; }
    /// Replaces all that is within the clip.
    void clear(Color color);

    void fill(const Rect& rect, Color color, Blend blend = Blend::Over);
    void fillConvex(std::span<const Vec2> corners, Color color, Blend blend = Blend::Over);
    /// Antialiased.
    void line(Vec2 from, Vec2 to, double width, Color color);
    /// `placement` maps the image's pixels to the canvas. The image may be larger than a texture.
    void image(const QImage& image, const Affine& placement, const ImageStyle& style = {});

    /// Sets the paint of the quads that follow.
    void use(const Paint& paint);
    void add(const Quad& quad) {
        quads_.push_back(quad);
        if (quads_.size() == mostQuads)
            flush();
    }
    /// A square with `u` as its side, at most `largestPoint`, for the shader "point". That is half the work of a quad.
    void add(const Vertex& point) {
        points_.push_back(point);
        if (points_.size() == mostQuads)
            flush();
    }
    /// Draws a grid of vertices, row by row.
    void mesh(std::span<const Vertex> vertices, size_t columns);
    /// Fills the clip. `toTexels` maps the canvas to what the shader gets.
    void cover(const Paint& paint, const Affine& toTexels);

    /// Ready for its uniforms to be set. Throws Error if the driver rejects it.
    QOpenGLShaderProgram& program(std::string_view shader);
    /// Of an image that fits in one.
    GLuint textureOf(const QImage& image, bool withMipmaps);
    /// For a shader that reads a second one, from unit 1.
    void bindSecondTexture(GLuint texture);

    /// Has `draw` draw on a clear canvas of this size, and then goes back to this one.
    Sheet drawAside(Slot slot, QSize size, bool isUnclipped, const std::function<void()>& draw);
    /// Of what has been drawn within the clip and this far around it.
    Sheet copy(double margin = 0);
    bool isUnclipped() const { return target_.isUnclipped; }

private:
    /// So that 16 bits can number their corners.
    static constexpr size_t mostQuads = 1 << 14;

    struct Target {
        GLint framebuffer = 0;
        QSize size;
        bool isUnclipped = false;
        Rect clip;
    };

    void bind(const Target& target);
    QOpenGLShaderProgram& programOf(std::string_view shader);
    void upload(std::span<const std::byte> vertices);
    void flush();

    std::map<std::string_view, QOpenGLShaderProgram> programs_;
    QOpenGLVertexArrayObject vertexArray_;
    QOpenGLBuffer buffer_;
    QOpenGLBuffer quadIndices_{QOpenGLBuffer::IndexBuffer};
    QOpenGLBuffer meshIndices_{QOpenGLBuffer::IndexBuffer};
    TextureCache textures_;
    std::map<Slot, std::unique_ptr<QOpenGLFramebufferObject>> sheets_;
    Target target_;
    Paint paint_;
    std::vector<Quad> quads_;
    std::vector<Vertex> points_;
};

/// For a uniform mat3.
QMatrix3x3 toMatrix(const Affine& map);

} // namespace gloam

#pragma once

#include "effects/core/affine.h"
#include "effects/core/color.h"

#include <QImage>

#include <memory>
#include <variant>
#include <vector>

namespace gloam {

/// Small pictures, as planes of numbers so that vector instructions can fill them. Those of no height are skipped.
struct alignas(64) SpriteBatch {
    static constexpr size_t capacity = 256;
    template <class T>
    using Plane = std::array<T, capacity>;

    SpriteBatch() {} // NOLINT(*-use-equals-default): a vector of them is then not cleared only to be filled.

    Plane<float> x, y, height;
    Plane<Color> color;
    /// From the middle to the right edge. Read only for sprites that are turned.
    Plane<float> axisX, axisY;
    /// Read only where there are several.
    Plane<float> frame;
    size_t count = 0;
    Rect bounds;
};

/// What sprites show: frames that stand side by side in one premultiplied image, which fits a texture.
struct SpriteTexture {
    QImage strip;
    int frames = 1;
    bool smooth = true;
    /// It is so soft that it can be reduced with no mipmaps, which would blur a long, thin sprite along its length too.
    bool isBlurred = false;

    double aspect() const { return double(strip.width()) / frames / strip.height(); }
};

struct Sprites {
    std::shared_ptr<const std::vector<SpriteBatch>> batches;
    SpriteTexture texture;
    bool areTurned = false;
    /// What leaves one side of this area comes in at the other.
    std::optional<Rect> wrap;
};

/// Antialiased lines.
struct Strokes {
    std::vector<std::array<Vec2, 2>> segments;
    double width = 1;
    Color color;
};

/// Rows of coloured vertices, joined by triangles.
struct Mesh {
    struct Vertex {
        Vec2 position;
        Color color;
        Vec2 slope; ///< Read only for a liquid.
    };
    /// Slopes shade it, catch the light, and shift its texture and what lies beneath.
    struct Liquid {
        double glint = 0;
        /// How far a slope of 1, or more, shifts them.
        double refraction = 0;
        QImage texture;
        Affine toTexture; ///< From the scene to repeats of the texture.
    };

    size_t columns = 0;
    std::vector<Vertex> vertices;
    std::optional<Liquid> liquid;
};

struct DrawingStyle {
    bool isLit = false;
    bool isAdditive = false;
};

/// Part of an effect, in scene pixels. Its colours have straight alpha.
struct Drawing {
    std::variant<Sprites, Strokes, Mesh> shape;
    /// Nothing is drawn outside.
    Rect bounds;
    DrawingStyle style;

    static Drawing of(Sprites sprites, DrawingStyle style = {});
    static Drawing of(Strokes strokes, DrawingStyle style = {});
    static Drawing of(Mesh mesh, DrawingStyle style = {});
};

/// Collects turned sprites one at a time.
class SpriteList {
public:
    void add(Vec2 center, Vec2 axis, double height, Color color);
    Sprites finish(SpriteTexture texture) { return {std::move(batches_), std::move(texture), true}; }

private:
    std::shared_ptr<std::vector<SpriteBatch>> batches_ = std::make_shared<std::vector<SpriteBatch>>();
};

} // namespace gloam

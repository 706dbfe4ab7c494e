#pragma once

#include "editor/viewport/camera.h"
#include "effects/geometry/shape.h"
#include "effects/lighting/light_grid.h"
#include "effects/render/canvas.h"

namespace gloam {

namespace overlayColor {
inline constexpr Color outline = Color::rgb(0x6cb8ff, 150);
inline constexpr Color hovered = Color::rgb(0xbfe0ff);
inline constexpr Color selected = Color::rgb(0xffc15e);
inline constexpr Color handle = Color::rgb(0xffffff);
inline constexpr Color jump = Color::rgb(0x8fe3a2);
inline constexpr Color problem = Color::rgb(0xff6b6b);
inline constexpr Color halo = Color::rgb(0x101018, 150);
} // namespace overlayColor

/// Draws the editor's marks over the picture. Places are in the scene; sizes are in the interface's pixels.
class Overlay {
public:
    enum class Knob { Square, Round, Small, Tick };

    Overlay(Canvas& canvas, const Camera& camera) : canvas_(canvas), camera_(camera), toScreen_(camera.toScreen()) {}

    const Camera& camera() const { return camera_; }

    /// A solid colour gets a dark halo, so that it reads on any art.
    void path(std::span<const Vec2> points, bool closed, Color color, double width = 1.25);
    void line(Vec2 from, Vec2 to, Color color) { path(std::array{from, to}, false, color); }
    void dashedLine(Vec2 from, Vec2 to, Color color);
    void circle(const Circle& circle, Color color);
    void box(const Rect& area, Color color);
    void knob(Vec2 at, Knob shape, Color color);
    void icon(Vec2 at, const QString& name, double size);
    /// A warning sign beside the place.
    void flag(Vec2 at) { icon(at + Vec2{1, -1} * camera_.sceneLength(13), "warning_marker", 18); }
    /// An image that is about to be placed.
    void ghost(const QImage& image, Vec2 corner) {
        canvas_.image(image, toScreen_ * Affine::translation(corner), {.opacity = 0.6});
    }
    void grid(const Rect& area, double spacing);

private:
    Canvas& canvas_;
    const Camera& camera_;
    Affine toScreen_;
};

} // namespace gloam

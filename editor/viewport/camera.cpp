#include "editor/viewport/camera.h"

#include "effects/core/limits.h"

namespace gloam {
namespace {

constexpr std::array roundZooms{1 / 128.0, 1 / 64.0, 1 / 32.0, 1 / 24.0, 1 / 16.0, 1 / 12.0, 1 / 8.0, 1 / 6.0,
                                1 / 4.0,   1 / 3.0,  1 / 2.0,  2 / 3.0,  1.0,      1.5,      2.0,     3.0,
                                4.0,       6.0,      8.0,      12.0,     16.0,     24.0,     32.0,    64.0};

double allowed(double zoom) {
    return std::clamp(zoom, roundZooms.front(), roundZooms.back());
}

} // namespace

Affine Camera::toScreen() const {
    const Vec2 anchorOnScreen = roundedTo((anchor_ - center_) * zoom_ + screenCenter(), 1);
    return Affine::translation(anchorOnScreen) * Affine::scaling(zoom_) * Affine::translation(-anchor_);
}

void Camera::resize(Vec2 size, double pixelRatio) {
    if (size == size_ && pixelRatio == pixelRatio_)
        return;
    size_ = size;
    pixelRatio_ = pixelRatio;
    if (fitted_)
        fit(*fitted_);
    else
        Q_EMIT changed();
}

void Camera::panBy(Vec2 screenDelta) {
    moveTo(center_ - screenDelta / zoom_, zoom_);
}

void Camera::centerOn(Vec2 scenePoint) {
    moveTo(scenePoint, zoom_);
}

void Camera::zoomAt(Vec2 screen, double zoom) {
    const Vec2 fromCenter = screen - screenCenter();
    moveTo(center_ + fromCenter / zoom_ - fromCenter / allowed(zoom), allowed(zoom));
}

void Camera::stepZoomAt(Vec2 screen, int steps) {
    const auto notBelow = std::ranges::lower_bound(roundZooms, zoom_ * 0.97) - roundZooms.begin();
    const auto notAbove = std::ranges::upper_bound(roundZooms, zoom_ * 1.03) - roundZooms.begin() - 1;
    zoomAt(screen,
           roundZooms[std::clamp<std::ptrdiff_t>((steps > 0 ? notAbove : notBelow) + steps, 0, roundZooms.size() - 1)]);
}

void Camera::fit(const Rect& area) {
    const Rect shown = area;
    const Vec2 room = size_ - Vec2{24, 24} * pixelRatio_;
    const double most = allowed(std::min(room.x / shown.size().x, room.y / shown.size().y));
    // Pixel art is crispest at a whole zoom, so one that wastes little room is preferred.
    moveTo(shown.center(), std::floor(most) >= 0.8 * most ? std::floor(most) : most);
    fitted_ = shown;
}

void Camera::moveTo(Vec2 center, double zoom) {
    center_ = Rect::around({}, 2 * limits::coordinate).nearestTo(center);
    zoom_ = zoom;
    fitted_.reset();
    Q_EMIT changed();
}

} // namespace gloam

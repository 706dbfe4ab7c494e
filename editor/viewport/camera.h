#pragma once

#include "effects/core/affine.h"

#include <QObject>

namespace gloam {

/// What part of the scene the viewport shows. Screen coordinates are the device's pixels, so that at a zoom of 1 a
/// scene pixel is exactly one of them.
class Camera : public QObject {
    Q_OBJECT

public:
    double zoom() const { return zoom_; }
    Affine toScreen() const;
    Vec2 toScene(Vec2 screen) const { return toScreen().inverted().map(screen); }
    Rect visibleArea() const { return toScreen().inverted().mapBounds({{}, size_}); }
    Vec2 screenCenter() const { return size_ / 2; }
    double pixelRatio() const { return pixelRatio_; }
    /// The scene length that looks as long as this many of the interface's pixels.
    double sceneLength(double points) const { return points * pixelRatio_ / zoom_; }

    /// Keeps the centre, or the fit if the user has not moved since.
    void resize(Vec2 size, double pixelRatio);
    /// The scene's corner is kept on a whole screen pixel.
    void setAnchor(Vec2 sceneCorner) { anchor_ = sceneCorner; }

    void panBy(Vec2 screenDelta);
    void centerOn(Vec2 scenePoint);
    /// The scene point under `screen` stays there.
    void zoomAt(Vec2 screen, double zoom);
    /// To the next round zoom, in or out.
    void stepZoomAt(Vec2 screen, int steps);
    void fit(const Rect& area);

Q_SIGNALS:
    void changed();

private:
    void moveTo(Vec2 center, double zoom);

    Vec2 size_{1, 1};
    double pixelRatio_ = 1;
    Vec2 anchor_;
    Vec2 center_;
    double zoom_ = 1;
    std::optional<Rect> fitted_;
};

} // namespace gloam

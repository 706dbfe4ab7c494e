#pragma once

#include "effects/core/color.h"

#include <QElapsedTimer>
#include <QImage>
#include <QTimer>
#include <QWidget>

namespace gloam {

/// Plays frames over plain backdrops, side by side.
class FlipbookPreview : public QWidget {
    Q_OBJECT

public:
    struct Film {
        /// RGBA8888.
        std::vector<QImage> frames;
        int fps = 30;
        bool isTransparent = false;
        bool isPremultiplied = false;
        bool tiles = false;
        std::optional<QPoint> pivot;
    };

    FlipbookPreview();

    void play(Film film);
    const Film& film() const { return film_; }
    /// Black, grey and white; or for opaque frames, just the first.
    std::vector<Color> backdrops() const;
    /// What a panel shows, before it is fitted.
    QImage picture(size_t frame, Color backdrop) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Film film_;
    QElapsedTimer clock_;
    QTimer timer_;
};

} // namespace gloam

#include "editor/dialogs/flipbook_preview.h"

#include "editor/window/theme.h"
#include "effects/export/alpha.h"

#include <QPainter>

namespace gloam {

FlipbookPreview::FlipbookPreview() {
    setMinimumSize(360, 240);
    setAccessibleName(tr("Preview"));
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void FlipbookPreview::play(Film film) {
    film_ = std::move(film);
    clock_.start();
    timer_.stop();
    if (film_.frames.size() > 1)
        timer_.start(1000 / std::min(film_.fps, 60));
    update();
}

std::vector<Color> FlipbookPreview::backdrops() const {
    return film_.isTransparent ? std::vector{Color(), Color::rgb(0x808080), Color::rgb(0xffffff)}
                               : std::vector{Color()};
}

QImage FlipbookPreview::picture(size_t frame, Color backdrop) const {
    return laidOver(film_.frames[frame], film_.isPremultiplied, backdrop);
}

void FlipbookPreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColor::field);
    if (film_.frames.empty())
        return;
    const size_t index = size_t(clock_.elapsed() * film_.fps / 1000) % film_.frames.size();
    const std::vector<Color> colors = backdrops();
    const int count = int(colors.size());
    const int repeats = film_.tiles ? 2 : 1;
    const QSizeF shown = QSizeF(film_.frames[index].size()) * repeats;
    const auto zoomIn = [&](QSize panel) {
        return std::min((panel.width() - 12) / shown.width(), (panel.height() - 12) / shown.height());
    };
    const QSize beside(width() / count, height());
    const QSize stacked(width(), height() / count);
    const bool isBeside = zoomIn(beside) >= zoomIn(stacked);
    const double most = zoomIn(isBeside ? beside : stacked) * devicePixelRatioF();
    const double zoom = (most >= 1 ? std::min(8.0, std::floor(most)) : most) / devicePixelRatioF();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, most < 1);

    for (int i = 0; i < count; ++i) {
        const QRect panel =
            isBeside ? QRect({i * beside.width(), 0}, beside) : QRect({0, i * stacked.height()}, stacked);
        if (film_.isTransparent)
            painter.fillRect(panel, QColor(colors[i].red, colors[i].green, colors[i].blue));
        const QRect place(panel.center() - QRectF({}, shown * zoom).center().toPoint(), (shown * zoom).toSize());
        const QImage image = picture(index, colors[i]);
        const QSizeF one = QSizeF(image.size()) * zoom;
        for (int y = 0; y < repeats; ++y)
            for (int x = 0; x < repeats; ++x)
                painter.drawImage(QRectF(place.topLeft() + QPointF(x * one.width(), y * one.height()), one), image);
        painter.setPen(QPen(QColor(110, 140, 200, 130), 0, Qt::DotLine));
        painter.drawRect(place.adjusted(-1, -1, 0, 0));
        if (film_.pivot) {
            const QPointF pivot = place.topLeft() + QPointF(*film_.pivot) * zoom;
            painter.setPen(QColor(80, 150, 255));
            painter.drawLines(QList<QLineF>{{pivot - QPointF(3, 0), pivot + QPointF(3, 0)},
                                            {pivot - QPointF(0, 3), pivot + QPointF(0, 3)}});
        }
    }
    painter.setPen(themeColor::dimText);
    painter.drawText(rect().adjusted(6, 4, 0, 0), QString("%1 / %2").arg(index + 1).arg(film_.frames.size()));
}

} // namespace gloam

#include "editor/import/level_preview.h"

#include "editor/window/theme.h"
#include "effects/lighting/light_grid.h"

#include <QPainter>
#include <QPainterPath>
#include <QWheelEvent>

namespace gloam {
namespace {

QTransform toQt(const Affine& map) {
    return {map.xAxis.x, map.xAxis.y, map.yAxis.x, map.yAxis.y, map.origin.x, map.origin.y};
}

} // namespace

LevelPreview::LevelPreview() {
    setMinimumSize(400, 300);
    setCursor(Qt::CrossCursor);
    setAccessibleName(tr("Level"));
}

void LevelPreview::setSource(std::shared_ptr<const LevelSource> source) {
    source_ = std::move(source);
    walls_.reset();
    fit();
}

void LevelPreview::setWalls(std::shared_ptr<const std::vector<Shape>> walls) {
    walls_ = std::move(walls);
    update();
}

void LevelPreview::setMarks(std::vector<Vec2> places) {
    marks_ = std::move(places);
    update();
}

QPointF LevelPreview::toWidget(Vec2 place) const {
    return toQt(view_).map(QPointF(place.x, place.y));
}

Vec2 LevelPreview::toLevel(QPointF point) const {
    return view_.inverted().map(toVec2(point));
}

void LevelPreview::fit() {
    if (!source_)
        return;
    const Rect& bounds = source_->level().bounds;
    const double zoom = std::min((width() - 16) / bounds.size().x, (height() - 16) / bounds.size().y);
    view_ = Affine::translation(toVec2(size()) / 2) * Affine::scaling(zoom) * Affine::translation(-bounds.center());
    update();
}

void LevelPreview::resizeEvent(QResizeEvent*) {
    fit();
}

void LevelPreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColor::field);
    if (!source_)
        return;
    const Level& level = source_->level();
    const Rect visible{toLevel({}), toLevel(rect().bottomRight() + QPoint(1, 1))};
    painter.fillRect(QRectF(toWidget(level.bounds.min), toWidget(level.bounds.max)),
                     QColor(level.background.red, level.background.green, level.background.blue));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, view_.meanScale() < 1);
    for (const Picture& picture : source_->art->picturesIn(visible, view_.meanScale() * devicePixelRatioF())) {
        painter.setTransform(toQt(view_ * picture.transform));
        painter.drawImage(QPoint(), picture.image);
    }
    painter.resetTransform();
    if (walls_)
        drawWalls(painter, visible);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 1.5));
    painter.setBrush(themeColor::accent);
    for (const Vec2 mark : marks_)
        if (visible.contains(mark))
            painter.drawEllipse(toWidget(mark), 4, 4);
    painter.setPen(themeColor::accent);
    painter.setBrush(Qt::NoBrush);
    if (isBoxing_)
        painter.drawRect(QRectF(pressed_, mouse_));
}

void LevelPreview::drawWalls(QPainter& painter, const Rect& visible) const {
    const QColor blue(70, 150, 255);
    // From far away, outlines would be all that showed, and would take long.
    painter.setPen(view_.meanScale() >= 0.25 ? QPen(blue.lighter(160), 0) : Qt::NoPen);
    painter.setBrush(QColor(blue.red(), blue.green(), blue.blue(), 130));
    for (const Shape& wall : *walls_) {
        const Rect bounds = boundsOf(wall);
        if (!bounds.intersects(visible))
            continue;
        if (bounds.longestSide() * view_.meanScale() < 3) {
            painter.fillRect(QRectF(toWidget(bounds.min), toWidget(bounds.max)), painter.brush());
            continue;
        }
        QPainterPath path;
        for (const Ring& ring : wall) {
            path.moveTo(toWidget(ring.back()));
            for (const Vec2 corner : ring)
                path.lineTo(toWidget(corner));
        }
        painter.drawPath(path);
    }
}

void LevelPreview::wheelEvent(QWheelEvent* event) {
    const double zoom = view_.meanScale();
    view_ = Affine::scaling(std::clamp(zoom * std::exp2(event->angleDelta().y() / 240.0), 1.0 / 256, 32.0) / zoom)
                .about(toVec2(event->position())) *
            view_;
    update();
}

void LevelPreview::mousePressEvent(QMouseEvent* event) {
    pressed_ = mouse_ = event->position();
}

void LevelPreview::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        isBoxing_ = isBoxing_ || (event->position() - pressed_).manhattanLength() > 6;
    else
        view_ = Affine::translation(toVec2(event->position() - mouse_)) * view_;
    mouse_ = event->position();
    update();
}

void LevelPreview::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !source_)
        return;
    if (std::exchange(isBoxing_, false))
        Q_EMIT boxed(Rect::between(toLevel(pressed_), toLevel(mouse_)));
    else
        Q_EMIT clicked(toLevel(pressed_));
    update();
}

} // namespace gloam

#include "editor/inspector/stops_editor.h"

#include "editor/tools/tool.h"

#include <QMouseEvent>

namespace gloam {

StopsEditor::StopsEditor() {
    setFocusPolicy(Qt::ClickFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCursor(Qt::PointingHandCursor);
    setWhatsThis(tr("Click to add a point, drag to move one, right-click to remove one."));
}

QPointF StopsEditor::toWidget(Vec2 place) const {
    return plot().bottomLeft() + QPointF(place.x * plot().width(), -place.y * plot().height());
}

Vec2 StopsEditor::toPlace(QPointF position) const {
    const QPointF offset = position - plot().bottomLeft();
    return roundedTo(Rect{{}, {1, 1}}.nearestTo({offset.x() / plot().width(), -offset.y() / plot().height()}), 0.01);
}

bool StopsEditor::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && (isDragging_ || isDeleteKey(*static_cast<QKeyEvent*>(event)))) {
        event->accept();
        return true;
    }
    return FieldEditor::event(event);
}

void StopsEditor::mousePressEvent(QMouseEvent* event) {
    if (isDragging_ || !plot().adjusted(-8, -12, 8, 12).contains(event->position()))
        return;
    const std::vector<Vec2> places = stops();
    const auto gap = [&](Vec2 place) { return QLineF(toWidget(place), event->position()).length(); };
    const auto nearest = std::ranges::min_element(places, {}, gap);
    isDragging_ = event->button() == Qt::LeftButton;
    if (gap(*nearest) < 10) {
        choose(size_t(nearest - places.begin()));
        if (event->button() == Qt::RightButton)
            removeChosen();
    } else if (isDragging_) {
        const Vec2 place = toPlace(event->position());
        const auto index = size_t(std::ranges::upper_bound(places, place.x, {}, &Vec2::x) - places.begin());
        Q_EMIT previewed(setTo(withStopAdded(index, place)));
        choose(index);
    }
    update();
}

void StopsEditor::mouseMoveEvent(QMouseEvent* event) {
    if (!isDragging_)
        return;
    const std::vector<Vec2> places = stops();
    const size_t index = chosen();
    Vec2 place = toPlace(event->position());
    place.x =
        std::clamp(place.x, index > 0 ? places[index - 1].x : 0, index + 1 < places.size() ? places[index + 1].x : 1);
    Q_EMIT previewed(setTo(withStopMoved(index, place)));
}

void StopsEditor::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && std::exchange(isDragging_, false))
        Q_EMIT finished();
}

void StopsEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && std::exchange(isDragging_, false))
        Q_EMIT cancelled();
    else if (isDeleteKey(*event) && !isDragging_)
        removeChosen();
    else
        event->ignore();
}

void StopsEditor::removeChosen() {
    if (stops().size() > 1)
        Q_EMIT edited(setTo(withStopRemoved(chosen())));
}

} // namespace gloam

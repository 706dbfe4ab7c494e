#include "editor/timeline/timeline_view.h"
#include "editor/window/theme.h"

#include <QPainter>

namespace gloam {
namespace {

constexpr QColor controlColor(0xff, 0xff, 0xff);

struct PhaseLook {
    QColor color;
    QString label;
};

PhaseLook lookOf(Cutscene::Phase phase) {
    switch (phase) {
    case Cutscene::Phase::Waiting: return {{0x55, 0x5a, 0x6e}, TimelineView::tr("waiting")};
    case Cutscene::Phase::InAir: return {{0x3f, 0x8f, 0x5a}, TimelineView::tr("in the air")};
    case Cutscene::Phase::Caught: return {{0x3c, 0x7f, 0xc0}, TimelineView::tr("caught")};
    case Cutscene::Phase::Landed: return {{0x9a, 0x74, 0x35}, TimelineView::tr("landed")};
    case Cutscene::Phase::InLine: break;
    }
    return {{0x38, 0x3c, 0x4a}, TimelineView::tr("in line")};
}

/// Its shape tells its easing: square holds, round eases, a diamond is linear.
void paintKey(QPainter& painter, QPointF at, Easing easing) {
    if (easing == Easing::Hold)
        painter.drawRect(QRectF(at - QPointF(4, 4), QSizeF(8, 8)));
    else if (easing != Easing::Linear)
        painter.drawEllipse(at, 4.5, 4.5);
    else
        painter.drawPolygon(
            QPolygonF({at + QPointF(0, -5.5), at + QPointF(5.5, 0), at + QPointF(0, 5.5), at + QPointF(-5.5, 0)}));
}

} // namespace

void TimelineView::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);

    for (size_t row = 0; row < rows_.size(); ++row)
        if (const int y = pointAt(0, row).y(); y > rulerHeight - rowHeight && y < height() + rowHeight)
            paintRow(painter, row);
    if (rows_.empty()) {
        painter.setPen(themeColor::dimText);
        painter.drawText(viewport()->rect().adjusted(12, rulerHeight, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Click a diamond in the inspector to key a property, or a jump pad to play its cutscene."));
    }
    paintRuler(painter);
    if (gesture_ && gesture_->type == Gesture::Type::Box)
        painter.fillRect(QRect::span(gesture_->pressed, gesture_->now), QColor(0xbf, 0xe0, 0xff, 40));
}

void TimelineView::paintRow(QPainter& painter, size_t index) const {
    const TimelineRow& row = rows_[index];
    const QRectF band(0, pointAt(0, index).y() - rowHeight / 2.0, width(), rowHeight);
    painter.setClipping(false);
    if (document_.selection().contains(row.object))
        painter.fillRect(band, themeColor::raised);
    painter.setPen(themeColor::text);
    painter.drawText(QRectF(8, band.top(), labelWidth - 12, rowHeight), Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(row.label, Qt::ElideMiddle, labelWidth - 12));

    painter.setClipRect(band.adjusted(labelWidth, 0, 0, 0));
    if (row.type == TimelineRow::Type::Member) {
        paintLane(painter, row.member, band.adjusted(0, 1, 0, -1));
    } else if (row.type == TimelineRow::Type::Track) {
        paintKeys(painter, row, band);
    } else {
        const Object& object = *document_.scene().find(row.object);
        const double right = object.lastFrame < 0 ? width() : std::min<double>(width(), xOf(object.lastFrame + 0.5));
        const double left = std::max(0.0, xOf(object.firstFrame - 0.5));
        painter.fillRect(QRectF(left, band.top() + 4, std::max(0.0, right - left), rowHeight - 8),
                         themeColor::selection);
    }
}

void TimelineView::paintLane(QPainter& painter, size_t member, const QRectF& band) const {
    constexpr int tail = 8; // Frames of "in line" to show.
    for (const auto& [start, cutscene] : document_.animator().performances()) {
        const int end = std::min(cutscene.endFrame() + tail, frameAt(width()) - start + 1);
        for (int from = std::max(0, frameAt(labelWidth) - start - 1), to = from; from < end; from = to) {
            const Cutscene::Phase phase = cutscene.phaseOf(member, from);
            while (to < end && cutscene.phaseOf(member, to) == phase)
                ++to;
            const auto [color, label] = lookOf(phase);
            const QRectF span(QPointF(xOf(start + from), band.top()), QPointF(xOf(start + to) - 1, band.bottom()));
            painter.fillRect(span, color);
            painter.setPen(Qt::white);
            if (painter.fontMetrics().horizontalAdvance(label) + 2 < span.width())
                painter.drawText(span, Qt::AlignCenter, label);
        }
        painter.fillRect(QRectF(xOf(start + cutscene.controlFrame) - 1, band.top() - 1, 2, rowHeight), controlColor);
    }
}

void TimelineView::paintKeys(QPainter& painter, const TimelineRow& row, const QRectF& band) const {
    const std::vector<Key>& keys = document_.scene().find(row.object)->tracks.find(*row.field)->keys;
    const double y = band.center().y();
    painter.setPen(themeColor::dimText.darker(140));
    if (!row.field->holds<Trigger>())
        painter.drawLine(QPointF(std::max(0.0, xOf(keys.front().frame)), y),
                         QPointF(std::min<double>(width(), xOf(keys.back().frame)), y));
    painter.setPen(themeColor::field);
    for (const Key& key : keys) {
        if (xOf(key.frame) < 0 || xOf(key.frame) > width())
            continue;
        painter.setBrush(isSelected({row.object, row.field, key.frame}) ? themeColor::accent : themeColor::text);
        paintKey(painter, {xOf(key.frame), y}, key.easing);
    }
}

void TimelineView::paintRuler(QPainter& painter) const {
    painter.setClipping(false);
    painter.fillRect(0, 0, width(), rulerHeight, themeColor::window);
    painter.setClipRect(labelWidth, 0, width(), height());
    painter.fillRect(0, 0, width(), loopStripHeight - 2, themeColor::raised);
    const auto [first, last] = playback_.region().value_or(Playback::Region{0, playback_.endFrame()});
    painter.fillRect(QRectF(QPointF(std::max(0.0, xOf(first)), 0),
                            QPointF(std::clamp<double>(xOf(last), 0, width()), loopStripHeight - 2)),
                     playback_.region() ? themeColor::accent : themeColor::selection);

    int spacing = 1;
    for (int i = 0; spacing * frameWidth_ < 44; ++i)
        spacing *= i % 2 == 0 ? 5 : 2;
    painter.setPen(themeColor::dimText);
    for (int frame = frameAt(labelWidth) / spacing * spacing; xOf(frame) < width(); frame += spacing) {
        painter.fillRect(QRectF(std::round(xOf(frame)), rulerHeight - 6, 1, 6), themeColor::dimText);
        painter.drawText(QPointF(xOf(frame) + 3, rulerHeight - 6), QString::number(frame));
    }

    for (const auto& [start, cutscene] : document_.animator().performances()) {
        const QString text = tr("control returns: +%1").arg(cutscene.controlFrame);
        const QRectF tag(xOf(start + cutscene.controlFrame) - 1, loopStripHeight,
                         painter.fontMetrics().horizontalAdvance(text) + 10, rulerHeight - loopStripHeight);
        painter.fillRect(tag, themeColor::raised);
        painter.fillRect(QRectF(tag.topLeft(), QSizeF(2, tag.height())), controlColor);
        painter.setPen(controlColor);
        painter.drawText(tag, Qt::AlignCenter, text);
    }

    const double playhead = std::round(xOf(playback_.frame()));
    painter.fillRect(QRectF(playhead - 0.5, loopStripHeight, 1.5, height()), themeColor::accent);
    painter.setPen(Qt::NoPen);
    painter.setBrush(themeColor::accent);
    painter.drawPolygon(QPolygonF(
        {{playhead - 5, loopStripHeight}, {playhead + 5, loopStripHeight}, {playhead, loopStripHeight + 8.0}}));
}

} // namespace gloam

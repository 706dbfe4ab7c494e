#include "editor/outliner/row_delegate.h"

#include "editor/window/theme.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace gloam {
namespace {

constexpr int cell = 20;

void paintIcon(QPainter& painter, const QString& name, const QRect& place, double opacity) {
    painter.setOpacity(opacity);
    themeIcon(name).paint(&painter, QRect(place.x() + (cell - 16) / 2, place.center().y() - 7, 16, 16));
    painter.setOpacity(1);
}

} // namespace

QRect RowDelegate::rectOf(Zone zone, const QRect& rowRect, int row) const {
    const int left = rowRect.left() + model_.row(row).depth * indent;
    const auto fromRight = [&](int cells) {
        return QRect(rowRect.right() - cells * cell, rowRect.top(), cell, rowRect.height());
    };
    switch (zone) {
    case Zone::Chevron: return {left, rowRect.top(), cell, rowRect.height()};
    case Zone::Solo: return fromRight(3);
    case Zone::Lock: return fromRight(2);
    case Zone::Eye: return fromRight(1);
    case Zone::Name: break;
    }
    return {QPoint(left + 2 * cell, rowRect.top()), rowRect.bottomRight()};
}

RowDelegate::Zone RowDelegate::zoneAt(const QRect& rowRect, int row, QPoint position) const {
    for (const Zone zone : {Zone::Eye, Zone::Lock, Zone::Solo, Zone::Chevron})
        if (rectOf(zone, rowRect, row).contains(position) &&
            (zone != Zone::Chevron || model_.hasChildren(model_.row(row).id)))
            return zone;
    return Zone::Name;
}

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Object& object = model_.object(index.row());
    const auto place = [&](Zone zone) { return rectOf(zone, option.rect, index.row()); };
    const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
    if (document_.selection().contains(object.id))
        painter->fillRect(option.rect, themeColor::selection);
    else if (isHovered)
        painter->fillRect(option.rect, themeColor::raised);

    const Object* stored = document_.storedScene().find(object.id); // Whatever the playhead.
    const bool isShown = !stored || document_.storedScene().isShown(*stored);
    const FrameItem* item = document_.frame().find(object.id);
    const QString icon = item && !item->problems.empty() ? "warning" : QString::fromUtf8(object.kind->key);
    if (model_.hasChildren(object.id))
        paintIcon(*painter, model_.isOpen(object.id) ? "chevron_down" : "chevron_right", place(Zone::Chevron), 0.7);
    paintIcon(*painter, icon, place(Zone::Chevron).translated(cell - 2, 0), isShown ? 1 : 0.4);

    // A switch shows when it is on, or when the mouse is on its row.
    QRect name = place(Zone::Name);
    const auto paintSwitch = [&](Zone zone, bool isOn, const char* onIcon, const char* offIcon) {
        if (!isOn && !isHovered)
            return;
        paintIcon(*painter, isOn ? onIcon : offIcon, place(zone), isOn ? 1 : 0.45);
        name.setRight(std::min(name.right(), place(zone).left()));
    };
    paintSwitch(Zone::Solo, document_.solo().contains(object.id), "solo", "solo");
    paintSwitch(Zone::Lock, object.locked, "lock", "lock_open");
    paintSwitch(Zone::Eye, !object.visible, "eye_closed", "eye");

    painter->setPen(isShown ? themeColor::text : themeColor::dimText);
    painter->drawText(name, Qt::AlignVCenter | Qt::TextSingleLine,
                      option.fontMetrics.elidedText(object.label(), Qt::ElideMiddle, name.width()));
}

void RowDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                       const QModelIndex& index) const {
    editor->setGeometry(rectOf(Zone::Name, option.rect, index.row()).adjusted(-4, 0, 0, 0));
}

bool RowDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                            const QModelIndex& index) {
    if (!index.isValid())
        return false;
    QString tip = model_.object(index.row()).kind->label;
    switch (zoneAt(option.rect, index.row(), event->pos())) {
    case Zone::Solo: tip = tr("Solo: hide the others of its sort, in the viewport only"); break;
    case Zone::Lock: tip = tr("Lock, so that it cannot be picked or moved"); break;
    case Zone::Eye: tip = tr("Show or hide, in bakes too"); break;
    default: break;
    }
    QToolTip::showText(event->globalPos(), tip, view);
    return true;
}

} // namespace gloam

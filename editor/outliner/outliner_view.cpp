#include "editor/outliner/outliner_view.h"

#include "editor/window/theme.h"
#include "effects/document/arranging.h"
#include "effects/document/edits.h"
#include "effects/kinds/group.h"

#include <QApplication>
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace gloam {

using Zone = RowDelegate::Zone;

OutlinerView::OutlinerView(Document& document) : document_(document), model_(document), delegate_(document, model_) {
    setModel(&model_);
    setItemDelegate(&delegate_);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(RowDelegate::rowHeight);
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Objects"));
    viewport()->setAttribute(Qt::WA_Hover);

    connect(&document, &Document::selectionChanged, this, &OutlinerView::followSelection);
    connect(&document, &Document::sceneChanged, this, [this] {
        if (!document_.isPreviewing()) // A drag changes nothing that a row shows.
            viewport()->update();
    });
}

QRect OutlinerView::rectOf(const Id& id, Zone zone) const {
    const int row = model_.rowOf(id);
    return row < 0 ? QRect() : delegate_.rectOf(zone, rowRect(row), row);
}

void OutlinerView::renameSelected() {
    if (const int row = document_.selection().size() == 1 ? model_.rowOf(*document_.selection().begin()) : -1; row >= 0)
        edit(model_.index(row));
}

Zone OutlinerView::zoneAt(QPoint position) const {
    const int row = rowAt(position.y());
    return delegate_.zoneAt(rowRect(row), row, position);
}

void OutlinerView::followSelection() {
    viewport()->update();
    if (isSelecting_ || document_.selection().size() != 1)
        return;
    anchor_ = current_ = *document_.selection().begin();
    model_.reveal(current_);
    if (const int row = model_.rowOf(current_); row >= 0) {
        executeDelayedItemsLayout();
        scrollTo(model_.index(row));
    }
}

void OutlinerView::toggle(const Object& object, Zone zone) {
    const Id id = object.id;
    const auto flip = [&](const QString& name, std::string_view key, bool value) {
        // On a selected row, the switch acts on the whole selection.
        const IdSet ids = document_.selection().contains(id) ? document_.selection() : IdSet{id};
        document_.edit(name, withField(document_.committedScene(), ids, key, [&](const Value&) { return value; }));
    };
    switch (zone) {
    case Zone::Chevron: model_.setOpen(id, !model_.isOpen(id)); break;
    case Zone::Eye: flip(object.visible ? tr("Hide") : tr("Show"), "visible", !object.visible); break;
    case Zone::Lock: flip(object.locked ? tr("Unlock") : tr("Lock"), "locked", !object.locked); break;
    case Zone::Solo:
        document_.setSolo(document_.solo().contains(id) ? document_.solo() - IdSet{id} : document_.solo() + IdSet{id});
        break;
    case Zone::Name: break;
    }
    viewport()->update();
}

void OutlinerView::selectRow(int row, Qt::KeyboardModifiers modifiers) {
    current_ = model_.row(row).id;
    IdSet selection = modifiers.testFlag(Qt::ControlModifier) ? document_.selection() : IdSet();
    if (const int anchor = model_.rowOf(anchor_); anchor >= 0 && modifiers.testFlag(Qt::ShiftModifier)) {
        for (int i = std::min(anchor, row); i <= std::max(anchor, row); ++i)
            selection.insert(model_.row(i).id);
    } else {
        anchor_ = current_;
        if (!selection.remove(current_))
            selection.insert(current_);
    }
    const QScopedValueRollback selecting(isSelecting_, true);
    document_.select(selection);
}

void OutlinerView::mousePressEvent(QMouseEvent* event) {
    const int row = rowAt(event->pos().y());
    const bool isLeft = event->button() == Qt::LeftButton;
    if (row < 0) {
        document_.select({});
    } else if (isLeft && zoneAt(event->pos()) != Zone::Name) {
        toggle(model_.object(row), zoneAt(event->pos()));
    } else {
        // A plain press on a selected row may start dragging them all, so it narrows the selection only on release.
        if (event->modifiers() != Qt::NoModifier || !document_.selection().contains(model_.row(row).id))
            selectRow(row, event->modifiers());
        if (isLeft && event->modifiers() == Qt::NoModifier)
            pressed_ = event->pos();
    }
    if (event->button() == Qt::RightButton)
        Q_EMIT menuRequested(event->globalPosition().toPoint());
}

void OutlinerView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (rowAt(event->pos().y()) >= 0 && zoneAt(event->pos()) == Zone::Name && event->modifiers() == Qt::NoModifier)
        renameSelected();
    else
        mousePressEvent(event);
}

void OutlinerView::mouseMoveEvent(QMouseEvent* event) {
    if (!pressed_ || (!drop_ && (event->pos() - *pressed_).manhattanLength() < QApplication::startDragDistance()))
        return;
    const int y = event->pos().y();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + (y < 0 ? -1 : y > viewport()->height() ? 1 : 0));
    drop_ = dropAt({0, std::clamp(y, 0, viewport()->height())});
    viewport()->update();
}

void OutlinerView::mouseReleaseEvent(QMouseEvent* event) {
    const bool wasPressed = std::exchange(pressed_, std::nullopt).has_value();
    if (const std::optional<Drop> drop = std::exchange(drop_, std::nullopt)) {
        document_.edit(tr("Reorder"), movedInto(document_.scene(), document_.hierarchy(), document_.selection(),
                                                drop->parent, drop->before));
        model_.setOpen(drop->parent, true);
    } else if (const int row = rowAt(event->pos().y()); wasPressed && row >= 0) {
        selectRow(row, {});
    }
}

OutlinerView::Drop OutlinerView::dropAt(QPoint position) const {
    int next = rowAt(position.y());
    if (next >= 0) {
        const QRect rect = rowRect(next);
        const double share = double(position.y() - rect.top()) / rect.height();
        if (model_.object(next).kind == &groupKind() && share > 0.25 && share < 0.75)
            return {model_.row(next).id, {}, rect.adjusted(1, 1, -1, -1)};
        if (share < 0.5)
            return {model_.object(next).parent, model_.row(next).id,
                    QRect(rect.left() + model_.row(next).depth * RowDelegate::indent, rect.top(), rect.width(), 0)};
    }

    // Under a row: the start of its open group, or else after it among its siblings. Under the last: the top level.
    const int above = next >= 0 ? next : model_.rowCount() - 1;
    const int depth =
        next < 0 ? 0
                 : std::max(model_.row(above).depth, above + 1 < model_.rowCount() ? model_.row(above + 1).depth : 0);
    const QRect mark(depth * RowDelegate::indent, rowRect(above).bottom(), viewport()->width(), 0);
    if (next >= 0 && above + 1 < model_.rowCount() && model_.row(above + 1).depth == depth)
        return {model_.object(above + 1).parent, model_.row(above + 1).id, mark};
    return {next < 0 ? Id() : model_.object(above).parent, {}, mark};
}

void OutlinerView::keyPressEvent(QKeyEvent* event) {
    const int row = model_.rowOf(current_);
    const auto goTo = [&](int target) {
        if (model_.rowCount() == 0)
            return;
        target = std::clamp(target, 0, model_.rowCount() - 1);
        selectRow(target, event->modifiers() & Qt::ShiftModifier);
        scrollTo(model_.index(target));
    };
    const int page = viewport()->height() / RowDelegate::rowHeight;
    switch (event->key()) {
    case Qt::Key_Up: goTo(row - 1); break;
    case Qt::Key_Down: goTo(row + 1); break;
    case Qt::Key_PageUp: goTo(row - page); break;
    case Qt::Key_PageDown: goTo(row + page); break;
    case Qt::Key_Home: goTo(0); break;
    case Qt::Key_End: goTo(model_.rowCount()); break;
    case Qt::Key_Left: model_.setOpen(current_, false); break;
    case Qt::Key_Right: model_.setOpen(current_, true); break;
    case Qt::Key_Escape:
        if (!std::exchange(pressed_, std::nullopt))
            Q_EMIT escaped();
        drop_.reset();
        viewport()->update();
        break;
    default: event->ignore();
    }
}

void OutlinerView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    if (drop_) {
        painter.setPen(QPen(themeColor::accent, 2));
        painter.drawRect(drop_->mark);
    }
    if (document_.scene().objectCount() == 0) {
        painter.setPen(themeColor::dimText);
        painter.drawText(viewport()->rect().adjusted(12, 12, -12, 0), Qt::TextWordWrap | Qt::AlignHCenter,
                         tr("Drop your level's image on the viewport, or pick a tool and draw."));
    }
}

} // namespace gloam

#pragma once

#include "editor/outliner/outliner_model.h"

#include <QStyledItemDelegate>

namespace gloam {

/// Lays out and paints a row of the outliner.
class RowDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    enum class Zone { Chevron, Name, Solo, Lock, Eye };

    static constexpr int rowHeight = 24;
    static constexpr int indent = 14;

    RowDelegate(const Document& document, const OutlinerModel& model) : document_(document), model_(model) {}

    Zone zoneAt(const QRect& rowRect, int row, QPoint position) const;
    QRect rectOf(Zone zone, const QRect& rowRect, int row) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    const Document& document_;
    const OutlinerModel& model_;
};

} // namespace gloam

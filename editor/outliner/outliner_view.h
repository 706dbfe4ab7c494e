#pragma once

#include "editor/outliner/row_delegate.h"

#include <QTableView>

namespace gloam {

/// The list of objects, back to front. The selection is the document's own; the view keeps no copy of it.
class OutlinerView : public QTableView {
    Q_OBJECT

public:
    explicit OutlinerView(Document& document);

    OutlinerModel& rows() { return model_; }
    /// In the viewport() of this view.
    QRect rectOf(const Id& id, RowDelegate::Zone zone) const;
    void renameSelected();

Q_SIGNALS:
    void escaped();
    void menuRequested(QPoint globalPosition);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where dragged rows would go.
    struct Drop {
        Id parent;
        Id before;
        QRect mark;
    };

    QRect rowRect(int row) const { return visualRect(model_.index(row)); }
    RowDelegate::Zone zoneAt(QPoint position) const;
    void followSelection();
    void toggle(const Object& object, RowDelegate::Zone zone);
    void selectRow(int row, Qt::KeyboardModifiers modifiers);
    Drop dropAt(QPoint position) const;

    Document& document_;
    OutlinerModel model_;
    RowDelegate delegate_;
    Id anchor_; ///< Where a Shift range starts.
    Id current_;
    bool isSelecting_ = false;
    std::optional<QPoint> pressed_;
    std::optional<Drop> drop_;
};

} // namespace gloam

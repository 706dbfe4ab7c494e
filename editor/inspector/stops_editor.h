#pragma once

#include "editor/inspector/field_editor.h"

namespace gloam {

/// The mouse handling that curves and gradients share. A click adds a stop, a drag moves one between its neighbours,
/// and a right click or Delete removes one. Places are shares of the plot, x rightward and y upward.
class StopsEditor : public FieldEditor {
    Q_OBJECT

protected:
    StopsEditor();

    virtual QRectF plot() const = 0;
    virtual std::vector<Vec2> stops() const = 0;
    // The value as it would be after each change.
    virtual Value withStopAdded(size_t index, Vec2 place) const = 0;
    virtual Value withStopMoved(size_t index, Vec2 place) const = 0;
    virtual Value withStopRemoved(size_t index) const = 0;
    virtual void choose(size_t index) { chosen_ = index; }

    size_t chosen() const { return std::min(chosen_, stops().size() - 1); }
    QPointF toWidget(Vec2 place) const;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Vec2 toPlace(QPointF position) const;
    void removeChosen();

    size_t chosen_ = 0;
    bool isDragging_ = false;
};

} // namespace gloam

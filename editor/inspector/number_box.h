#pragma once

#include "editor/inspector/typed_line.h"

namespace gloam {

/// A number that is typed after a click, stepped with the arrow keys, or dragged sideways. The wheel never changes it.
class NumberBox : public TypedLine {
    Q_OBJECT

public:
    NumberBox(double step, QString unit);

    void setValue(double value, bool isMixed);
    /// Has typing, stepping and dragging all change a number that is kept elsewhere.
    void bind(const std::function<double()>& get, const std::function<void(double)>& set);

Q_SIGNALS:
    void numberEntered(double value);
    void stepped(double offset);
    /// From where the drag began. The drag ends in one of the next two.
    void dragged(double offset);
    void dragFinished();
    void dragCancelled();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drag {
        double lastX = 0;
        double steps = 0;
        bool hasBegun = false;
    };

    void endDrag();

    double step_;
    QString unit_;
    std::optional<Drag> drag_;
};

/// Takes a point or a comma for decimals, and the unit after the number. "1,000" could be either, and gives nothing.
std::optional<double> parseNumber(QString text, const QString& unit);

} // namespace gloam

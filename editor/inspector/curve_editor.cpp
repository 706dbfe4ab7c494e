#include "editor/inspector/curve_editor.h"

#include "editor/window/theme.h"

#include <QPainter>

namespace gloam {

CurveEditor::CurveEditor(const Field& field)
    : toValues_(Affine::placement({0, field.min}, 0, {1, field.max - field.min})) {
    setFixedHeight(96);
}

void CurveEditor::display(const FieldValues& values) {
    curve_ = std::get<Curve>(values.first);
    isMixed_ = values.isMixed;
    update();
}

std::vector<Vec2> CurveEditor::stops() const {
    return transformed(curve_.points, toValues_.inverted());
}

Value CurveEditor::withStopAdded(size_t index, Vec2 place) const {
    Curve curve = curve_;
    curve.points.insert(curve.points.begin() + std::ptrdiff_t(index), toValues_.map(place));
    return curve;
}

Value CurveEditor::withStopMoved(size_t index, Vec2 place) const {
    Curve curve = curve_;
    curve.points[index] = toValues_.map(place);
    return curve;
}

Value CurveEditor::withStopRemoved(size_t index) const {
    Curve curve = curve_;
    curve.points.erase(curve.points.begin() + std::ptrdiff_t(index));
    return curve;
}

void CurveEditor::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(themeColor::field);
    painter.drawRoundedRect(rect(), 4, 4);
    painter.setPen(themeColor::raised);
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        painter.drawLine(toWidget({share, 0}), toWidget({share, 1}));
        painter.drawLine(toWidget({0, share}), toWidget({1, share}));
    }

    QPolygonF line;
    for (int i = 0; i <= width(); ++i) {
        const double x = double(i) / width();
        line.push_back(toWidget(toValues_.inverted().map({x, curve_.at(x)})));
    }
    painter.setPen(QPen(isMixed_ ? themeColor::dimText : themeColor::accent, 1.5));
    painter.drawPolyline(line);

    painter.setPen(themeColor::field);
    for (size_t i = 0; const Vec2 place : stops()) {
        painter.setBrush(i++ == chosen() && hasFocus() ? themeColor::accent : themeColor::text);
        painter.drawEllipse(toWidget(place), 4.5, 4.5);
    }
}

} // namespace gloam

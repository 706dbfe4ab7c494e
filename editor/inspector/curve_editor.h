#pragma once

#include "editor/inspector/stops_editor.h"

namespace gloam {

class CurveEditor : public StopsEditor {
    Q_OBJECT

public:
    explicit CurveEditor(const Field& field);

    void display(const FieldValues& values) override;

protected:
    QRectF plot() const override { return QRectF(rect()).adjusted(7, 7, -7, -7); }
    std::vector<Vec2> stops() const override;
    Value withStopAdded(size_t index, Vec2 place) const override;
    Value withStopMoved(size_t index, Vec2 place) const override;
    Value withStopRemoved(size_t index) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    Affine toValues_; ///< From places to the curve's points.
    Curve curve_;
    bool isMixed_ = false;
};

} // namespace gloam

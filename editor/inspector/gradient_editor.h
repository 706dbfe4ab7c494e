#pragma once

#include "editor/inspector/stops_editor.h"

namespace gloam {

class ColorEditor;

/// A bar of stops, and under it the chosen stop's colour.
class GradientEditor : public StopsEditor {
    Q_OBJECT

public:
    explicit GradientEditor(const Field& field);

    void display(const FieldValues& values) override;

protected:
    QRectF plot() const override { return {7, 2, width() - 14.0, 20}; }
    std::vector<Vec2> stops() const override;
    Value withStopAdded(size_t index, Vec2 place) const override;
    Value withStopMoved(size_t index, Vec2 place) const override;
    Value withStopRemoved(size_t index) const override;
    void choose(size_t index) override;
    void paintEvent(QPaintEvent* event) override;

private:
    ValueChange recoloring(const ValueChange& colorChange) const;

    Gradient gradient_;
    ColorEditor* color_;
};

} // namespace gloam

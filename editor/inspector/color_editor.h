#pragma once

#include "editor/inspector/field_editor.h"
#include "editor/inspector/typed_line.h"

class QToolButton;

namespace gloam {

/// A swatch that opens a picker, whose choice shows in the scene at once, and the colour as text.
class ColorEditor : public FieldEditor {
    Q_OBJECT

public:
    ColorEditor(QString title, bool hasAlpha);

    void display(const FieldValues& values) override;

private:
    void pick();

    QString title_;
    bool hasAlpha_;
    Color shown_;
    QToolButton* swatch_;
    TypedLine* text_ = new TypedLine;
};

inline QColor toQColor(Color color) {
    return {color.red, color.green, color.blue, color.alpha};
}

} // namespace gloam

#pragma once

#include "editor/inspector/field_editor.h"

namespace gloam {

class NumberBox;

/// For a number, or both coordinates of a vector. Typing sets it in all the objects; dragging and stepping add to each.
class NumberEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit NumberEditor(const Field& field);

    void display(const FieldValues& values) override;

private:
    QWidget* makeRerollButton();
    NumberBox* addBox(const Field& field);

    const Field& field_;
    std::vector<NumberBox*> boxes_;
};

} // namespace gloam

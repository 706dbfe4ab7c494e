#include "editor/inspector/number_editor.h"

#include "editor/inspector/number_box.h"
#include "editor/window/theme.h"
#include <QToolButton>

namespace gloam {
namespace {

double numberIn(const Value& value, size_t axis) {
    if (const Vec2* vector = std::get_if<Vec2>(&value))
        return axis == 0 ? vector->x : vector->y;
    return std::holds_alternative<int>(value) ? std::get<int>(value) : std::get<double>(value);
}

Value withNumber(Value value, size_t axis, double number) {
    if (Vec2* vector = std::get_if<Vec2>(&value))
        (axis == 0 ? vector->x : vector->y) = number;
    else if (std::holds_alternative<int>(value))
        value = int(std::round(std::clamp(number, -1e9, 1e9)));
    else
        value = number;
    return value;
}

} // namespace

NumberEditor::NumberEditor(const Field& field) : field_(field) {
    if (field.holds<Vec2>())
        arrange({addBox(field), addBox(field)});
    else if (field.key == "seed")
        arrange({addBox(field), makeRerollButton()});
    else
        arrange({addBox(field)});
}

QWidget* NumberEditor::makeRerollButton() {
    auto* button = new QToolButton;
    button->setIcon(themeIcon("dice"));
    button->setToolTip(tr("Reroll (Shift+R)"));
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QToolButton::clicked, this, [this] { Q_EMIT edited(otherSeed); });
    return button;
}

NumberBox* NumberEditor::addBox(const Field& field) {
    const size_t axis = boxes_.size();
    NumberBox* box = boxes_.emplace_back(new NumberBox(field.step, symbolOf(field.unit)));
    const auto adding = [axis](double offset) -> ValueChange {
        return
            [=](const Value& old) { return withNumber(old, axis, roundedTo(numberIn(old, axis) + offset, tidyStep)); };
    };
    connect(box, &NumberBox::numberEntered, this, [this, axis](double number) {
        Q_EMIT edited([=](const Value& old) { return withNumber(old, axis, number); });
    });
    connect(box, &TypedLine::entered, this, [this](const QString& text) {
        if (!field_.minLabel.isEmpty() && text.trimmed().isEmpty())
            Q_EMIT edited([this](const Value& old) { return withNumber(old, 0, field_.min); });
    });
    connect(box, &NumberBox::stepped, this, [this, adding](double offset) { Q_EMIT edited(adding(offset), true); });
    connect(box, &NumberBox::dragged, this, [this, adding](double offset) { Q_EMIT previewed(adding(offset)); });
    connect(box, &NumberBox::dragFinished, this, &FieldEditor::finished);
    connect(box, &NumberBox::dragCancelled, this, &FieldEditor::cancelled);
    return box;
}

void NumberEditor::display(const FieldValues& values) {
    if (!field_.minLabel.isEmpty() && numberIn(values.first, 0) == field_.min) {
        boxes_.front()->display(field_.minLabel, values.isMixed);
        return;
    }
    for (size_t axis = 0; axis < boxes_.size(); ++axis)
        boxes_[axis]->setValue(numberIn(values.first, axis),
                               boxes_.size() == 2 ? values.isAxisMixed[axis] : values.isMixed);
}

} // namespace gloam

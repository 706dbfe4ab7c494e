#pragma once

#include "effects/document/edits.h"

#include <QWidget>

namespace gloam {

/// What a field holds across the selected objects.
struct FieldValues {
    Value first;
    bool isMixed = false;
    /// For vectors, by coordinate.
    std::array<bool, 2> isAxisMixed{};
};

/// A widget for one type of value. It holds no value of its own: it shows what it is given and asks for changes.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    virtual void display(const FieldValues& values) = 0;

Q_SIGNALS:
    /// A whole edit. Those that `merge`, such as steps of an arrow key, become one undo step.
    void edited(const gloam::ValueChange& change, bool merges = false);
    /// Part of a gesture, which ends in one of the next two. Each applies to the values from before the gesture.
    void previewed(const gloam::ValueChange& change);
    void finished();
    void cancelled();
    void keyToggled();

protected:
    /// Puts the widgets side by side. The first takes the focus.
    void arrange(std::initializer_list<QWidget*> widgets);
};

inline ValueChange setTo(Value value) {
    return [value = std::move(value)](const Value&) { return value; };
}

class Document;

/// The editor for the field's type, with its name and tooltip.
FieldEditor* makeFieldEditor(const Field& field, const Document& document);

} // namespace gloam

#include "editor/inspector/typed_line.h"

#include <QKeyEvent>

namespace gloam {

TypedLine::TypedLine() {
    connect(this, &QLineEdit::editingFinished, this, &TypedLine::finishTyping);
}

void TypedLine::display(const QString& value, bool isMixed) {
    value_ = isMixed ? QString() : value;
    setPlaceholderText(isMixed ? tr("mixed") : QString());
    if (!isModified())
        showValue();
}

bool TypedLine::event(QEvent* event) {
    // With nothing typed, Undo and Redo are for the scene.
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key && !isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return false;
    return QLineEdit::event(event);
}

void TypedLine::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        showValue();
    QLineEdit::keyPressEvent(event);
}

void TypedLine::finishTyping() {
    if (!isModified())
        return;
    setModified(false);
    Q_EMIT entered(text());
    showValue();
}

void TypedLine::showValue() {
    if (text() != value_) {
        setText(value_);
        setCursorPosition(0);
    }
    setModified(false);
}

} // namespace gloam

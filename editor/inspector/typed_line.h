#pragma once

#include <QLineEdit>

namespace gloam {

/// A line of text that shows a value, until the user types over it. Enter or leaving it enters; Escape goes back.
class TypedLine : public QLineEdit {
    Q_OBJECT

public:
    TypedLine();

    void display(const QString& value, bool isMixed);
    QSize sizeHint() const override { return {64, QLineEdit::sizeHint().height()}; }

Q_SIGNALS:
    void entered(const QString& text);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void finishTyping();

private:
    void showValue();

    QString value_;
};

} // namespace gloam

#include "editor/dialogs/messages.h"

#include "editor/window/theme.h"
#include "effects/core/text.h"

#include <QPushButton>

namespace gloam {
namespace {

qsizetype showBox(QWidget* window, const QString& icon, const QString& text, const QStringList& answers) {
    QMessageBox box(window);
    box.setIconPixmap(themeIcon(icon).pixmap(36));
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons.push_back(box.addButton(answer, buttons.isEmpty()                      ? QMessageBox::AcceptRole
                                                : buttons.size() + 1 == answers.size() ? QMessageBox::RejectRole
                                                                                       : QMessageBox::DestructiveRole));
    box.setDefaultButton(buttons.front());
    box.setEscapeButton(buttons.back());
    box.exec();
    return box.clickedButton() ? buttons.indexOf(box.clickedButton()) : buttons.size() - 1;
}

} // namespace

void showError(QWidget* window, const QString& headline, const QString& detail) {
    showBox(window, "error", headline + "\n\n" + detail, {Text::tr("OK")});
}

qsizetype ask(QWidget* window, const QString& question, const QString& detail, const QStringList& answers) {
    return showBox(window, "warning", question + "\n\n" + detail, answers);
}

} // namespace gloam

#pragma once

#include <QAction>
#include <QLabel>

class QMenu;

namespace gloam {

struct ActionLook {
    QString text;
    QString icon;
    QList<QKeySequence> shortcuts;
    QString tip;
};

/// Its tooltip shows its shortcut.
QAction* makeAction(QObject* parent, const ActionLook& look);
QAction* addCommand(QMenu* menu, const ActionLook& look, const std::function<void()>& run);

/// Plain text, whatever it holds. `role` picks a style from the theme.
QLabel* makeLabel(const QString& text, const char* role = "");

} // namespace gloam

#include "editor/window/actions.h"

#include "editor/window/theme.h"

#include <QMenu>

namespace gloam {

QAction* makeAction(QObject* parent, const ActionLook& look) {
    auto* action = new QAction(look.text, parent);
    if (!look.icon.isEmpty())
        action->setIcon(themeIcon(look.icon));
    action->setShortcuts(look.shortcuts);
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(action->iconText() + (keys.isEmpty() ? "" : " (" + keys + ")") +
                       (look.tip.isEmpty() ? "" : "\n" + look.tip));
    return action;
}

QAction* addCommand(QMenu* menu, const ActionLook& look, const std::function<void()>& run) {
    QAction* action = makeAction(menu, look);
    QObject::connect(action, &QAction::triggered, action, run);
    menu->addAction(action);
    return action;
}

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    return label;
}

} // namespace gloam

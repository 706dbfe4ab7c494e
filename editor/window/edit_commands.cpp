#include "editor/window/edit_commands.h"

#include "editor/dialogs/task.h"

#include <QApplication>

namespace gloam {

bool runEdit(QWidget* window, Document& document, const QString& name, const Edit& edit, const QString& mergeKey) {
    Q_EMIT document.interrupted(); // A command acts on the real scene, never on what a tool has half drawn.
    EditResult result;
    const auto work = [&, snapshot = Snapshot{document.scene(), document.hierarchy(), document.frame(),
                                              document.selection()}](Progress& progress) {
        result = edit(snapshot);
        progress.throwIfCancelled();
    };
    if (!runTask(window, name, work))
        return false;
    document.edit(name, result.scene, result.selection, mergeKey);
    return true;
}

QAction* addSelectionCommand(QMenu* menu, Document& document, const ActionLook& look,
                             const std::function<void()>& run) {
    QAction* action = addCommand(menu, look, run);
    action->setEnabled(false);
    QObject::connect(&document, &Document::selectionChanged, action,
                     [action, &document] { action->setEnabled(!document.selection().isEmpty()); });
    return action;
}

void addSelectionEdit(QMenu* menu, Document& document, const ActionLook& look, const Edit& edit) {
    addSelectionCommand(menu, document, look, [&document, edit, name = QString(look.text).remove('&')] {
        runEdit(QApplication::activeWindow(), document, name, edit);
    });
}

} // namespace gloam

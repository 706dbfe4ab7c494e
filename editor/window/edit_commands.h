#pragma once

#include "editor/window/actions.h"
#include "effects/document/arranging.h"
#include "effects/document/document.h"

namespace gloam {

/// What a command works on: a copy, which another thread may read.
struct Snapshot {
    Scene scene;
    Hierarchy hierarchy;
    Frame frame;
    IdSet selection;
};

using Edit = std::function<EditResult(const Snapshot&)>;

/// Makes the edit one undo step, working it out off the UI thread. An Error that it throws is shown to the user.
bool runEdit(QWidget* window, Document& document, const QString& name, const Edit& edit, const QString& mergeKey = {});

/// A command that is enabled only while something is selected.
QAction* addSelectionCommand(QMenu* menu, Document& document, const ActionLook& look, const std::function<void()>& run);
/// The same, for an edit. The undo step has the command's name.
void addSelectionEdit(QMenu* menu, Document& document, const ActionLook& look, const Edit& edit);

} // namespace gloam

#pragma once

#include "editor/window/workspace.h"

class QMenuBar;

namespace gloam {

// Each adds a menu to the bar, and the commands that belong there to the workspace's toolbar.

QMenu* addEditMenu(QMenuBar& bar, Workspace& workspace, Kinds kinds);
QMenu* addObjectMenu(QMenuBar& bar, Workspace& workspace);
QMenu* addViewMenu(QMenuBar& bar, Workspace& workspace);

/// A command that is enabled only while something is selected. An Error that it throws is shown to the user.
struct ActionLook;
QAction* addSelectionCommand(QMenu* menu, Document& document, const ActionLook& look, const std::function<void()>& run);

} // namespace gloam

#pragma once

#include "editor/window/workspace.h"

class QMenuBar;

namespace gloam {

// Each adds a menu to the bar, and the commands that belong there to the workspace's toolbar.

QMenu* addEditMenu(QMenuBar& bar, Workspace& workspace, Kinds kinds);
QMenu* addObjectMenu(QMenuBar& bar, Workspace& workspace);
QMenu* addViewMenu(QMenuBar& bar, Workspace& workspace);

} // namespace gloam

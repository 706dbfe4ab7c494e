#pragma once

class QMenuBar;

namespace gloam {

/// Lets the user find any command of the menus by typing part of its name, and runs it.
void searchCommands(QMenuBar& menus);

} // namespace gloam

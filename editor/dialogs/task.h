#pragma once

#include "effects/core/progress.h"

#include <QString>

#include <functional>

class QWidget;

namespace gloam {

/// Runs `work` on another thread while the window keeps drawing but takes no input. If it is slow, a dialog shows its
/// progress and offers to cancel. False if it was cancelled, or failed; the user has then been told why.
bool runTask(QWidget* window, const QString& title, const std::function<void(Progress&)>& work);

} // namespace gloam

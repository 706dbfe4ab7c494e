#pragma once

#include <QMessageBox>

namespace gloam {

// Both show their text as it is: it may hold users' names for things.

void showError(QWidget* window, const QString& headline, const QString& detail);

/// The index of the answer. The first is the default; the last is what Escape gives.
qsizetype ask(QWidget* window, const QString& question, const QString& detail, const QStringList& answers);

} // namespace gloam

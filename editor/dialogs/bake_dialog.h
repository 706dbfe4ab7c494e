#pragma once

#include "editor/recovery/recovery_slot.h"
#include "effects/document/document.h"

#include <QDialog>

class QDir;
class QLabel;

namespace gloam {

/// Edits the scene's bake settings, and bakes by them.
class BakeDialog : public QDialog {
    Q_OBJECT

public:
    BakeDialog(Document& document, const SceneSource& source, QWidget* window);

    // Both return a line that says what was written; empty if nothing was.
    QString askAndBake();
    QString bakeAgain();

private:
    QDir folder() const;
    QString outputPath() const;
    bool mayReplace(const QString& path);
    void browse();
    void refresh();

    Document& document_;
    const SceneSource& source_;
    QLabel* summary_;
    /// Outputs that are known to be bakes of ours.
    QStringList trusted_;
};

} // namespace gloam

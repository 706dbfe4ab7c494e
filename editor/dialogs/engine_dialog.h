#pragma once

#include "editor/dialogs/export_dialog.h"

namespace gloam {

class EngineDialog : public ExportDialog {
    Q_OBJECT

public:
    EngineDialog(Document& document, const SceneSource& source, QWidget* window);

private:
    QString defaultEnding() const override;
    QString askForOutput() override;
    /// An export replaces only its own files.
    bool wouldReplace(const QString&) const override { return false; }
    QString write(const QString& path) override;
    void refresh() override;

    /// What the user has been told, so that exporting again does not tell them again.
    QStringList toldNotes_;
};

} // namespace gloam

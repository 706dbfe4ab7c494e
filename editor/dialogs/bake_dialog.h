#pragma once

#include "editor/dialogs/export_dialog.h"

namespace gloam {

class BakeDialog : public ExportDialog {
    Q_OBJECT

public:
    BakeDialog(Document& document, const SceneSource& source, QWidget* window);

private:
    QString defaultEnding() const override;
    QString askForOutput() override;
    QString write(const QString& path) override;
    void refresh() override;
};

} // namespace gloam

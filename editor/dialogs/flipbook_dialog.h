#pragma once

#include "editor/dialogs/export_dialog.h"
#include "editor/dialogs/flipbook_preview.h"
#include "effects/render/offscreen_context.h"

class QPlainTextEdit;
class QProgressBar;

namespace gloam {

class FlipbookDialog : public ExportDialog {
    Q_OBJECT

public:
    FlipbookDialog(Document& document, const SceneSource& source, QWidget* window);

    /// Makes the selected objects the flipbook's, as an edit.
    void chooseSelection();
    bool isBusy() const { return worker_.isBusy(); }

private:
    QString defaultEnding() const override;
    QString askForOutput() override;
    bool wouldReplace(const QString& path) const override;
    QString write(const QString& path) override;
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

    const FlipbookOptions& options() const { return document().scene().settings().flipbook; }
    BackgroundWorker::Job makePreview();
    void tell(const QString& line, const QStringList& notes);

    FlipbookPreview* preview_;
    QProgressBar* progress_;
    QPlainTextEdit* notes_;
    QTimer progressTimer_;
    std::optional<OffscreenContext> context_;
    BackgroundWorker worker_;
};

} // namespace gloam

#pragma once

#include "editor/recovery/recovery_slot.h"
#include "effects/document/document.h"

#include <QDialog>

class QDir;
class QHBoxLayout;
class QLabel;

namespace gloam {

/// Edits one section of the scene's settings, and writes files by it.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    // Both return a line that says what was written; empty if nothing was.
    QString askAndWrite();
    QString writeAgain();

protected:
    struct Texts {
        QString title;
        QString verb;
        QString browse;
    };

    /// `outputKey` is that of the setting that says where the files go.
    ExportDialog(Document& document, const SceneSource& source, QWidget* window, std::string_view outputKey,
                 const Texts& texts);

    /// Where the scene names none, what is added to its own name.
    virtual QString defaultEnding() const = 0;
    /// Empty if the user cancels.
    virtual QString askForOutput() = 0;
    virtual bool wouldReplace(const QString& path) const;
    virtual QString write(const QString& path) = 0;
    /// The settings have changed, or the dialog is about to be shown.
    virtual void refresh() = 0;

    Document& document() const { return document_; }
    const QString& sceneName() const { return source_.name; }
    QString outputPath() const;
    QLabel& summary() const { return *summary_; }
    /// Holds the settings, and whatever is put beside them.
    QHBoxLayout& row() const { return *row_; }

private:
    QString storedOutput() const;
    QDir folder() const;
    bool mayReplace(const QString& path);
    void browse();

    Document& document_;
    const SceneSource& source_;
    const Field& outputField_;
    QLabel* summary_;
    QHBoxLayout* row_;
    /// Outputs that are known to be ours.
    QStringList trusted_;
};

} // namespace gloam

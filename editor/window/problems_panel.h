#pragma once

#include "effects/document/document.h"

#include <QListWidget>
#include <QTimer>

class QPushButton;

namespace gloam {

/// Lists what `gloam check` finds, a moment after each edit.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document& document);

    const std::vector<Problem>& problems() const { return problems_; }
    QSize sizeHint() const override { return {400, 110}; }

Q_SIGNALS:
    void problemsChanged();
    /// The user picked a problem, and its object is now selected.
    void jumped();

private:
    BackgroundWorker::Job makeJob();
    void display(std::vector<Problem> problems, const Scene& scene);
    void jumpTo(int row);
    QString missingFile() const;
    void relink();

    Document& document_;
    std::vector<Problem> problems_;
    QListWidget* list_;
    QPushButton* relink_;
    QTimer quiet_;
    BackgroundWorker worker_;
};

} // namespace gloam

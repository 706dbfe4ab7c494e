#pragma once

#include "effects/export/bake.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace gloam {

/// Asks where and how to bake. It keeps its answers for the next time.
class BakeDialog : public QDialog {
    Q_OBJECT

public:
    explicit BakeDialog(QWidget* window);

    /// Forgets the output, and suggests one named after the scene.
    void setScenePath(const QString& pathWithoutSuffix);
    /// Asks, and then bakes. Returns a line that says what was written; empty if nothing was.
    QString run(const Scene& scene, const QString& sceneName, int frame);

private:
    BakeOptions options() const;
    QString outputPath() const;
    /// A file that this dialog has not itself written.
    bool wouldReplace() const;
    void suggestOutput();
    void refresh();

    QLineEdit* output_;
    QComboBox* pass_;
    QComboBox* scale_;
    QLabel* summary_;

    QPushButton* bakeButton_;

    QString stem_;
    QString suggested_;
    QStringList written_;
    int frame_ = 0;
    Rect bounds_{{}, {1, 1}};
};

} // namespace gloam

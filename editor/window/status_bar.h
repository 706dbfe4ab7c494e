#pragma once

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace gloam {

class Workspace;

/// The current tool's hint, the pointer's coordinates, the zoom, and how many problems the scene has.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workspace& workspace);

private:
    void refresh();
    void refreshProblems();

    Workspace& workspace_;
    QLabel* hint_;
    QLabel* busy_;
    QToolButton* solo_;
    QToolButton* problems_;
    QLabel* position_;
    QLabel* zoom_;
};

} // namespace gloam

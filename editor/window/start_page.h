#pragma once

#include "editor/presets/thumbnails.h"
#include <QWidget>

class QListWidget;
class QToolButton;

namespace gloam {

/// What a window shows before it has a scene: ways to begin, the examples, and recent files.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(QAction* newScene, QAction* open);

Q_SIGNALS:
    void fileChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QHash<QString, QToolButton*> undrawnExamples_;
    Thumbnails thumbnails_{0};
    QListWidget* recent_;
};

} // namespace gloam

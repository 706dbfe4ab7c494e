#pragma once

#include "editor/recovery/session.h"
#include "editor/window/workspace.h"
#include "effects/kinds/registry.h"

class QStackedWidget;

namespace gloam {

class BakeDialog;
class EngineDialog;
class FlipbookDialog;

/// One window, with one document: its menus, and either the start page or the workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Kinds kinds = allKinds());
    ~MainWindow() override;

    /// Shows a new window, on a file or else the start page. It deletes itself when it is closed.
    static MainWindow* openAnother(const QString& path = {});

    Document& document() { return document_; }
    Session& session() { return session_; }
    Workspace& workspace() { return *workspace_; }
    bool hasScene() const;

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addFileMenu();
    void addHelpMenu();
    void addContextMenu(const QMenu& edit, const QMenu& object);
    void showWorkspace();
    void refreshTitle();
    void receiveFiles(const QStringList& paths, Vec2 at);
    void runExport(const std::function<QString()>& write);

    Document document_;
    Session session_;
    Workspace* workspace_;
    QStackedWidget* pages_;
    BakeDialog* bakeDialog_;
    EngineDialog* engineDialog_;
    FlipbookDialog* flipbookDialog_;
    /// Disabled on the start page.
    QList<QAction*> sceneActions_;
};

/// Asks about each piece of work that a crash left behind. The first goes into `window` if that has no scene yet.
void offerRecovery(MainWindow& window);

} // namespace gloam

#include "editor/window/main_window.h"

#include "editor/dialogs/bake_dialog.h"
#include "editor/dialogs/command_search.h"
#include "editor/dialogs/engine_dialog.h"
#include "editor/dialogs/file_dialogs.h"
#include "editor/dialogs/flipbook_dialog.h"
#include "editor/dialogs/messages.h"
#include "editor/dialogs/texture_dialog.h"
#include "editor/import/level_dialog.h"
#include "editor/window/actions.h"
#include "editor/window/edit_commands.h"
#include "editor/window/menus.h"
#include "editor/window/recent_files.h"
#include "editor/window/start_page.h"
#include "effects/core/files.h"
#include "effects/document/examples.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace gloam {
namespace {

constexpr auto geometryKey = "window/geometry";

} // namespace

MainWindow::MainWindow(Kinds kinds)
    : session_(document_, kinds, this),
      workspace_(new Workspace(document_, kinds)),
      pages_(new QStackedWidget),
      bakeDialog_(new BakeDialog(document_, session_.source(), this)),
      engineDialog_(new EngineDialog(document_, session_.source(), this)),
      flipbookDialog_(new FlipbookDialog(document_, session_.source(), this)) {
    setCentralWidget(pages_);
    addFileMenu();
    QMenu* edit = addEditMenu(*menuBar(), *workspace_, kinds);
    QMenu* object = addObjectMenu(*menuBar(), *workspace_);
    object->addSeparator();
    addCommand(object, {tr("The level's &walls and objects…"), "level", {QKeySequence("Shift+L")}}, [this] {
        editLevel(this, document_);
    })->setObjectName(editLevelCommand);
    addSelectionCommand(object, document_, {tr("Export as a &flipbook…"), "flipbook"}, [this] {
        runExport([this] {
            flipbookDialog_->chooseSelection();
            return flipbookDialog_->askAndWrite();
        });
    });
    QMenu* tools = menuBar()->addMenu(tr("&Tools"));
    tools->addActions(workspace_->tools().actions());
    QAction* time = menuBar()->addMenu(workspace_->timeline().menu());
    QMenu* view = addViewMenu(*menuBar(), *workspace_);
    addHelpMenu();
    addContextMenu(*edit, *object);
    pages_->addWidget(workspace_);

    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QToolBar& toolBar = workspace_->toolBar();
    toolBar.addSeparator();
    toolBar.addActions(workspace_->tools().effectActions());
    toolBar.addWidget(spacer);
    for (QAction* action : sceneActions_.last(2)) {
        toolBar.addAction(action);
        static_cast<QToolButton*>(toolBar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }

    sceneActions_ += {edit->menuAction(), object->menuAction(), tools->menuAction(), time, view->menuAction()};
    for (QAction* action : std::as_const(sceneActions_))
        action->setEnabled(false);

    const auto tell = [this](const QString& message) { workspace_->banner().display({message}); };
    connect(&session_, &Session::opened, this, &MainWindow::showWorkspace);
    connect(&session_, &Session::reloaded, this,
            [this] { workspace_->statusBar()->showMessage(tr("Reloaded from disk. Undo goes back."), 6000); });
    connect(&session_, &Session::stateChanged, this, &MainWindow::refreshTitle);
    connect(&session_, &Session::noticed, &workspace_->banner(), &Banner::display);
    connect(&document_, &Document::failed, this, tell);
    connect(&workspace_->viewport(), &Viewport::failed, this, tell, Qt::QueuedConnection);
    // Queued, so that the program that the files came from is not held up by our questions.
    connect(&workspace_->viewport(), &Viewport::filesDropped, this, &MainWindow::receiveFiles, Qt::QueuedConnection);

    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        constexpr QSize roomy(1600, 900);
        resize(roomy.boundedTo(screen()->availableSize() * 0.9));
        if (size() != roomy)
            setWindowState(Qt::WindowMaximized);
    }
    workspace_->restoreLayout();
    refreshTitle();
}

MainWindow::~MainWindow() {
    // These use the document, which as a member would go first.
    delete bakeDialog_;
    delete engineDialog_;
    delete flipbookDialog_;
    delete menuBar();
    delete pages_;
}

MainWindow* MainWindow::openAnother(const QString& path) {
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    if (!path.isEmpty())
        window->session().open(path);
    window->show();
    return window;
}

bool MainWindow::hasScene() const {
    return pages_->currentWidget() == workspace_;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(session_.close());
    if (!event->isAccepted())
        return;
    QSettings().setValue(geometryKey, saveGeometry());
    if (hasScene())
        workspace_->saveLayout();
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    QAction* startNew =
        addCommand(menu, {tr("&New scene"), "new", {QKeySequence::New}}, [this] { session_.startNew(); });
    addCommand(menu, {tr("New &window"), {}, {QKeySequence("Ctrl+Shift+N")}}, [] { openAnother(); });
    QAction* open = addCommand(
        menu, {tr("&Open…"), "open", {QKeySequence::Open}, tr("A scene, or a level or an image to start one from.")},
        [this] {
            if (const QString path = askForFileToOpen(this); !path.isEmpty())
                session_.open(path);
        });

    const auto listFiles = [this](QMenu* list, const QStringList& paths) {
        list->clear();
        for (const QString& path : paths) {
            QString text = isBuiltIn(path) ? titleOf(path) : displayPath(path);
            connect(
                list->addAction(text.replace("&", "&&")), &QAction::triggered, this,
                [this, path] { session_.open(path); }, Qt::QueuedConnection);
        }
        list->setEnabled(!paths.isEmpty());
    };
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [=] { listFiles(recent, recentFiles()); });
    listFiles(recent, recentFiles());
    listFiles(menu->addMenu(tr("Open &example")), examplePaths());

    menu->addSeparator();
    QAction* save = addCommand(menu, {tr("&Save"), "save", {QKeySequence::Save}}, [this] { session_.save(); });
    sceneActions_ = {
        save, addCommand(menu, {tr("Save &as…"), {}, {QKeySequence("Ctrl+Shift+S")}}, [this] { session_.saveAs(); })};
    menu->addSeparator();
    sceneActions_ += {
        addCommand(menu,
                   {tr("&Texture of the selected light…"), "texture", {}, tr("A falloff sprite, or looping water.")},
                   [this] { runExport([this] { return exportTexture(this, document_); }); }),
        addCommand(menu, {tr("Bake a&gain"), {}, {QKeySequence("Ctrl+E")}, tr("By the settings in the scene.")},
                   [this] { runExport([this] { return bakeDialog_->writeAgain(); }); }),
        addCommand(menu,
                   {tr("&Flipbook…"),
                    "flipbook",
                    {QKeySequence("Ctrl+Shift+F")},
                    tr("Write frames as a sprite sheet, a strip or a GIF.")},
                   [this] { runExport([this] { return flipbookDialog_->askAndWrite(); }); }),
        addCommand(menu, {tr("E&xport…"), {}, {QKeySequence("Ctrl+Shift+E")}, tr("Write the scene for a game engine.")},
                   [this] { runExport([this] { return engineDialog_->askAndWrite(); }); }),
        addCommand(menu, {tr("&Bake…"), "bake", {QKeySequence("Ctrl+B")}, tr("Write the lightmap.")},
                   [this] { runExport([this] { return bakeDialog_->askAndWrite(); }); }),
    };
    menu->addSeparator();
    addCommand(menu, {tr("&Close window"), {}, {QKeySequence("Ctrl+W")}}, [this] { close(); });
    addCommand(menu, {tr("&Quit"), {}, {QKeySequence("Ctrl+Q")}}, &QApplication::closeAllWindows)
        ->setMenuRole(QAction::QuitRole);

    workspace_->toolBar().addActions({open, save});
    workspace_->toolBar().addSeparator();
    auto* startPage = new StartPage(startNew, open);
    connect(startPage, &StartPage::fileChosen, &session_, &Session::open, Qt::QueuedConnection);
    pages_->addWidget(startPage);
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    addCommand(menu, {tr("Search &commands…"), "search", {QKeySequence("Ctrl+Shift+P")}},
               [this] { searchCommands(*menuBar()); });
    addCommand(menu, {tr("&About Gloam")}, [this] {
        QMessageBox::about(
            this, tr("About Gloam"),
            tr("Gloam %1\nLight, effects and jumps for 2D games.").arg(QApplication::applicationVersion()));
    })->setMenuRole(QAction::AboutRole);
}

void MainWindow::addContextMenu(const QMenu& edit, const QMenu& object) {
    auto* menu = new QMenu(menuBar());
    const QList<QAction*> editing = edit.actions();
    const auto afterHistory = std::ranges::find_if(editing, &QAction::isSeparator) + 1;
    menu->addActions({afterHistory, std::find_if(afterHistory, editing.end(), std::mem_fn(&QAction::isSeparator)) + 1});
    menu->addActions(object.actions());
    const auto popUp = [menu](QPoint position) { menu->popup(position); };
    connect(&workspace_->viewport(), &Viewport::menuRequested, menu, popUp);
    connect(&workspace_->outliner().view(), &OutlinerView::menuRequested, menu, popUp);
}

void MainWindow::showWorkspace() {
    pages_->setCurrentWidget(workspace_);
    for (QAction* action : std::as_const(sceneActions_))
        action->setEnabled(true);
    workspace_->welcomeScene();
    refreshTitle();
}

void MainWindow::refreshTitle() {
    setWindowTitle(hasScene() ? tr("%1[*] – Gloam").arg(session_.source().name) : tr("Gloam[*]"));
    setWindowModified(session_.isModified());
}

void MainWindow::receiveFiles(const QStringList& paths, Vec2 at) {
    activateWindow();
    if (std::ranges::all_of(paths, isImageFile))
        workspace_->tools().addImages(paths, at);
    else
        session_.open(*std::ranges::find_if_not(paths, isImageFile));
}

void MainWindow::runExport(const std::function<QString()>& write) {
    workspace_->viewport().setFocus(); // Enters what is half typed.
    Q_EMIT document_.concluding();
    workspace_->playback().pause();
    if (const QString report = write(); !report.isEmpty())
        workspace_->statusBar()->showMessage(report, 6000);
}

void offerRecovery(MainWindow& window) {
    for (const std::shared_ptr<RecoverySlot>& slot : RecoverySlot::takeOrphans()) {
        const qsizetype answer =
            ask(&window, MainWindow::tr("Recover the unsaved changes to %1?").arg(slot->source().name),
                MainWindow::tr("Gloam did not close properly. It last kept your work on %1.")
                    .arg(QLocale().toString(slot->writtenAt(), QLocale::ShortFormat)),
                {MainWindow::tr("Recover"), MainWindow::tr("Discard"), MainWindow::tr("Ask me next time")});
        if (answer == 1) {
            slot->clear();
        } else if (answer == 0) {
            const bool isFree = !window.hasScene() || (!window.session().isModified() &&
                                                       window.session().source().path == slot->source().path);
            (isFree ? &window : MainWindow::openAnother())->session().recover(slot);
        }
    }
}

} // namespace gloam

#include "editor/window/workspace.h"

#include "editor/inspector/inspector.h"
#include "editor/tools/preset_tool.h"
#include "editor/window/status_bar.h"
#include "effects/document/edits.h"
#include "effects/document/picking.h"

#include <QDockWidget>
#include <QToolBar>
#include <QUndoView>
#include <QVBoxLayout>

namespace gloam {
namespace {

constexpr auto layoutKey = "window/layout";

QToolBar* makeToolBar(const QString& name, int iconSize) {
    auto* bar = new QToolBar;
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({iconSize, iconSize});
    return bar;
}

} // namespace

Workspace::Workspace(Document& document, Kinds kinds)
    : document_(document),
      viewport_(new Viewport(document, camera_, options_)),
      tools_({document, camera_, options_}, *viewport_, kinds),
      playback_(document),
      timeline_(new TimelinePanel(document, playback_)),
      outliner_(new Outliner(document)),
      presets_(new PresetBrowser(document)),
      problems_(new ProblemsPanel(document)),
      banner_(new Banner),
      toolBar_(makeToolBar("commands", 20)) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    options_.load();

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(banner_);
    column->addWidget(viewport_, 1);

    QToolBar* toolStrip = makeToolBar("tools", 21);
    for (QAction* action : tools_.actions())
        if (!tools_.effectActions().contains(action))
            toolStrip->addAction(action);
    addToolBar(Qt::LeftToolBarArea, toolStrip);
    addToolBar(Qt::TopToolBarArea, toolBar_);

    auto* inspector = new Inspector(document);
    auto* history = new QUndoView(&document.history());
    history->setEmptyLabel(tr("Opened"));
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* outlinerDock = addPanel(outliner_, "outliner", tr("Outliner"), Qt::LeftDockWidgetArea);
    QDockWidget* presetsDock = addPanel(presets_, "presets", tr("Presets"), Qt::LeftDockWidgetArea);
    tabifyDockWidget(outlinerDock, presetsDock);
    tabifyDockWidget(presetsDock, addPanel(history, "history", tr("History"), Qt::LeftDockWidgetArea));
    outlinerDock->raise();
    addPanel(inspector, "inspector", tr("Inspector"), Qt::RightDockWidgetArea);
    addPanel(problems_, "problems", tr("Problems"), Qt::BottomDockWidgetArea)->hide();

    QDockWidget* timelineDock = addPanel(timeline_, "timeline", tr("Timeline"), Qt::BottomDockWidgetArea);
    timelineDock->setTitleBarWidget(new QWidget); // Its transport says what it is, and height is scarce.
    timelineDock->toggleViewAction()->setShortcut(Qt::Key_T);
    timelineDock->toggleViewAction()->setToolTip(tr("Timeline (T)"));
    timelineDock->hide();
    setStatusBar(new StatusBar(*this));
    defaultLayout_ = saveState();

    connect(inspector, &Inspector::done, viewport_, qOverload<>(&QWidget::setFocus));
    connect(viewport_, &Viewport::spaceTapped, &playback_, &Playback::toggle);
    connect(&tools_, &ToolBox::objectClicked, &playback_, &Playback::audition);
    connect(presetsDock, &QDockWidget::visibilityChanged, presets_, &PresetBrowser::setOnScreen);
    connect(presets_, &PresetBrowser::chosen, &tools_, &ToolBox::pickPreset);
    connect(&tools_, &ToolBox::presetsWanted, this, [this] { raisePanel(*presets_); });
    connect(&tools_, &ToolBox::currentChanged, presets_, [this] {
        if (!qobject_cast<const PresetTool*>(&tools_.current()))
            presets_->clearChoice();
    });
    connect(tools_.findChild<PresetTool*>(), &PresetTool::placedOneShot, &playback_, &Playback::playOnce);
    connect(&tools_, &ToolBox::leaderMoved, this, &Workspace::keepInView);
    connect(&playback_, &Playback::changed, this, &Workspace::showTimelineIfNeeded);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Workspace::showTimelineIfNeeded);
    connect(problems_, &ProblemsPanel::jumped, this, &Workspace::showSelection);
}

Workspace::~Workspace() {
    // The widgets use the camera, the options and the tools, which as members would go first.
    document_.history().disconnect(this);
    delete timeline_;
    delete statusBar();
    delete centralWidget();
}

QDockWidget* Workspace::addPanel(QWidget* panel, const QString& name, const QString& title, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    return dock;
}

QList<QAction*> Workspace::panelToggles() const {
    QList<QAction*> toggles;
    for (const QDockWidget* dock : findChildren<QDockWidget*>())
        toggles.push_back(dock->toggleViewAction());
    return toggles;
}

void Workspace::welcomeScene() {
    hasShownTimeline_ = false;
    tools_.pickSelectTool();
    playback_.reset();
    fitScene();
}

/// Once for each scene, so that it stays closed if the user closes it.
void Workspace::showTimelineIfNeeded() {
    if ((playback_.isPlaying() || !timelineRowsOf(document_).empty()) && !std::exchange(hasShownTimeline_, true))
        raisePanel(*timeline_);
}

void Workspace::keepInView(Vec2 place) {
    const Rect visible = camera_.visibleArea();
    const Rect middle{visible.at({0.25, 0.25}), visible.at({0.75, 0.75})};
    if (!middle.contains(place) && !visible.contains(document_.frame().bounds))
        camera_.centerOn(visible.center() + place - middle.nearestTo(place));
}

void Workspace::fitScene() {
    camera_.fit(document_.scene().settings().bounds());
}

void Workspace::showSelection() {
    const std::vector<Id> ids = outermost(document_.scene(), document_.selection());
    Rect extent = extentOf(document_.frame(), document_.hierarchy(), ids);
    if (extent.isEmpty())
        for (const Id& id : ids)
            extent.include(document_.scene().transformOf(id).origin);
    if (extent.isEmpty())
        return;
    camera_.centerOn(extent.center());
    if (!camera_.visibleArea().contains(extent))
        camera_.fit(extent);
}

void Workspace::toggleProblems() {
    if (problems_->isVisible())
        problems_->parentWidget()->hide();
    else
        raisePanel(*problems_);
}

void Workspace::raisePanel(QWidget& panel) {
    panel.parentWidget()->show();
    panel.parentWidget()->raise();
}

void Workspace::saveLayout() {
    QSettings().setValue(layoutKey, saveState());
}

void Workspace::restoreLayout() {
    restoreState(QSettings().value(layoutKey).toByteArray());
}

} // namespace gloam

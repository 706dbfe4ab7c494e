#pragma once

#include "editor/outliner/outliner.h"
#include "editor/presets/preset_browser.h"
#include "editor/timeline/timeline_panel.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"
#include "editor/window/banner.h"
#include "editor/window/problems_panel.h"

#include <QMainWindow>

namespace gloam {

/// The viewport with its tools and panels around it: all that edits one document.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    Workspace(Document& document, Kinds kinds);
    ~Workspace() override;

    Document& document() { return document_; }
    Camera& camera() { return camera_; }
    ViewOptions& options() { return options_; }
    Viewport& viewport() { return *viewport_; }
    ToolBox& tools() { return tools_; }
    Outliner& outliner() { return *outliner_; }
    PresetBrowser& presets() { return *presets_; }
    ProblemsPanel& problems() { return *problems_; }
    Playback& playback() { return playback_; }
    TimelinePanel& timeline() { return *timeline_; }
    Banner& banner() { return *banner_; }
    QToolBar& toolBar() { return *toolBar_; }
    QList<QAction*> panelToggles() const;

    /// Sets the tools, the camera and the timeline for a scene that has just been opened.
    void welcomeScene();
    void fitScene();
    /// Centres the selection, and zooms out if it does not fit.
    void showSelection();
    void toggleProblems();
    /// Brings a panel to the front.
    void raisePanel(QWidget& panel);

    void saveLayout();
    void restoreLayout();
    void resetLayout() { restoreState(defaultLayout_); }

private:
    void showTimelineIfNeeded();
    void keepInView(Vec2 place);
    QDockWidget* addPanel(QWidget* panel, const QString& name, const QString& title, Qt::DockWidgetArea area);

    Document& document_;
    Camera camera_;
    ViewOptions options_;
    Viewport* viewport_;
    ToolBox tools_;
    Playback playback_;
    TimelinePanel* timeline_;
    bool hasShownTimeline_ = false;
    Outliner* outliner_;
    PresetBrowser* presets_;
    ProblemsPanel* problems_;
    Banner* banner_;
    QToolBar* toolBar_;
    QByteArray defaultLayout_;
};

} // namespace gloam

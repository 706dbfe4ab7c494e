#pragma once

#include "editor/timeline/timeline_view.h"

class QMenu;
class QToolBar;

namespace gloam {

/// The timeline under its transport controls.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    TimelinePanel(Document& document, Playback& playback);

    TimelineView& view() { return *view_; }
    /// The same commands as the buttons, for the menu bar.
    QMenu* menu() { return menu_; }
    QSize sizeHint() const override { return {600, 150}; }

private:
    void addTransport();
    void addOptions();

    Document& document_;
    Playback& playback_;
    QMenu* menu_;
    QToolBar* bar_;
    TimelineView* view_;
};

} // namespace gloam

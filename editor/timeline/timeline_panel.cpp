#include "editor/timeline/timeline_panel.h"

#include "editor/inspector/number_box.h"
#include "editor/window/actions.h"
#include "editor/window/theme.h"

#include <QComboBox>
#include <QMenu>
#include <QToolBar>
#include <QVBoxLayout>

namespace gloam {

TimelinePanel::TimelinePanel(Document& document, Playback& playback)
    : document_(document),
      playback_(playback),
      menu_(new QMenu(tr("Ti&me"), this)),
      bar_(new QToolBar),
      view_(new TimelineView(document, playback)) {
    bar_->setIconSize({16, 16});
    bar_->setStyleSheet("QToolBar { border: none; padding: 2px }");
    addTransport();
    addOptions();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar_);
    layout->addWidget(view_);
}

void TimelinePanel::addTransport() {
    bar_->addAction(addCommand(menu_,
                               {tr("Go to the start"), "go_to_start", {QKeySequence("Shift+,"), QKeySequence("<")}},
                               [this] { playback_.seek(playback_.region() ? playback_.region()->first : 0); }));
    bar_->addAction(addCommand(menu_, {tr("Previous frame"), "step_back", {QKeySequence(Qt::Key_Comma)}},
                               [this] { playback_.seek(playback_.frame() - 1); }));
    QAction* play =
        addCommand(menu_, {tr("Play or pause"), "play", {QKeySequence(Qt::Key_Space)}}, [this] { playback_.toggle(); });
    play->setAutoRepeat(false);
    bar_->addAction(play);
    bar_->addAction(addCommand(menu_, {tr("Next frame"), "step_forward", {QKeySequence(Qt::Key_Period)}},
                               [this] { playback_.seek(playback_.frame() + 1); }));
    connect(&playback_, &Playback::changed, play,
            [this, play] { play->setIcon(themeIcon(playback_.isPlaying() ? "pause" : "play")); });

    auto* frame = new NumberBox(1, {});
    frame->setObjectName("frame");
    frame->setAccessibleName(tr("Frame"));
    frame->setToolTip(tr("The frame at the playhead"));
    frame->setFixedWidth(60);
    frame->setValue(0, false);
    frame->bind([this] { return playback_.frame(); },
                [this](double value) { playback_.seek(int(std::clamp<double>(value, 0, limits::frames))); });
    connect(&document_, &Document::momentChanged, frame, [this, frame] { frame->setValue(playback_.frame(), false); });
    connect(frame, &QLineEdit::returnPressed, view_, qOverload<>(&QWidget::setFocus));
    bar_->addWidget(frame);
}

void TimelinePanel::addOptions() {
    auto* speed = new QComboBox;
    speed->setObjectName("speed");
    speed->setToolTip(tr("Playback speed"));
    speed->setFocusPolicy(Qt::TabFocus);
    for (const double factor : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        speed->addItem(tr("%1×").arg(factor), factor);
    speed->setCurrentIndex(speed->findData(1.0));
    connect(speed, &QComboBox::currentIndexChanged, this,
            [this, speed] { playback_.setSpeed(speed->currentData().toDouble()); });
    bar_->addWidget(speed);

    menu_->addSeparator();
    const auto addSwitch = [&](const ActionLook& look, bool isOn, const std::function<void(bool)>& set) {
        QAction* action = addCommand(menu_, look, [] {});
        action->setCheckable(true);
        action->setChecked(isOn);
        action->setIconVisibleInMenu(false);
        connect(action, &QAction::toggled, this, set);
        bar_->addAction(action);
    };
    addSwitch({tr("Loop"), "loop", {}, tr("Drag along the top of the ruler to loop a part.")}, playback_.loops(),
              [this](bool isOn) { playback_.setLoops(isOn); });
    const auto region = [this] { return playback_.region().value_or(Playback::Region{0, playback_.endFrame()}); };
    addCommand(menu_, {tr("Loop from here"), {}, {QKeySequence("[")}},
               [this, region] { playback_.setRegion({{playback_.frame(), region().last}}); });
    addCommand(menu_, {tr("Loop to here"), {}, {QKeySequence("]")}},
               [this, region] { playback_.setRegion({{region().first, playback_.frame()}}); });
    addCommand(menu_, {tr("Loop all")}, [this] { playback_.setRegion({}); });

    menu_->addSeparator();
    bar_->addSeparator();
    addSwitch({tr("Auto-key"),
               "auto_key",
               {QKeySequence("Shift+K")},
               tr("Every change makes a key. A property that has keys always gets one.")},
              false, [this](bool isOn) { document_.setAutoKey(isOn); });
}

} // namespace gloam

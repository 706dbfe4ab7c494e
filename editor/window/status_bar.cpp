#include "editor/window/status_bar.h"

#include "editor/window/actions.h"
#include "editor/window/theme.h"
#include "editor/window/workspace.h"

#include <QToolButton>

namespace gloam {
namespace {

QToolButton* makeBadge(const QString& tip) {
    auto* button = new QToolButton;
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolTip(tip);
    return button;
}

} // namespace

StatusBar::StatusBar(Workspace& workspace)
    : workspace_(workspace),
      hint_(makeLabel({}, "dim")),
      busy_(makeLabel(tr("Lighting…"), "warning")),
      solo_(makeBadge(tr("Some objects are soloed. Click to show all again."))),
      problems_(makeBadge(tr("Show or hide the problems"))),
      position_(makeLabel({})),
      zoom_(makeLabel({})) {
    setSizeGripEnabled(false);
    hint_->setObjectName("hint");
    hint_->setIndent(6);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    position_->setObjectName("position");
    // Fixed, so that a new value does not lay out the window again.
    for (const auto& [label, widest] : {std::pair(position_, "-00000, -00000"), std::pair(zoom_, "00000%")}) {
        label->setAlignment(Qt::AlignCenter);
        label->setFixedSize(fontMetrics().horizontalAdvance(widest) + 8, fontMetrics().height());
    }
    solo_->setIcon(themeIcon("solo"));
    solo_->setText(tr("Solo"));
    addWidget(hint_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{busy_, solo_, problems_, position_, zoom_})
        addPermanentWidget(widget);

    connect(&workspace.viewport(), &Viewport::statusChanged, this, &StatusBar::refresh);
    connect(&workspace.problems(), &ProblemsPanel::problemsChanged, this, &StatusBar::refreshProblems);
    connect(solo_, &QToolButton::clicked, this, [this] { workspace_.document().setSolo({}); });
    connect(problems_, &QToolButton::clicked, &workspace, &Workspace::toggleProblems);
    refresh();
    refreshProblems();
}

void StatusBar::refresh() {
    const std::optional<Vec2> pointer = workspace_.viewport().pointerPosition();
    hint_->setText(workspace_.tools().current().hint());
    position_->setText(pointer ? QString("%1, %2").arg(toText(std::floor(pointer->x)), toText(std::floor(pointer->y)))
                               : QString());
    zoom_->setText(tr("%1%").arg(qRound(100 * workspace_.camera().zoom())));
    busy_->setVisible(workspace_.viewport().isLagging());
    solo_->setVisible(!workspace_.document().solo().isEmpty());
}

void StatusBar::refreshProblems() {
    const std::vector<Problem>& problems = workspace_.problems().problems();
    problems_->setIcon(themeIcon(problems.empty()                                        ? "check"
                                 : problems.front().severity == Problem::Severity::Error ? "error"
                                                                                         : "warning"));
    problems_->setText(problems.empty()       ? tr("No problems")
                       : problems.size() == 1 ? tr("1 problem")
                                              : tr("%L1 problems").arg(problems.size()));
}

} // namespace gloam

#include "editor/window/problems_panel.h"

#include "editor/dialogs/file_dialogs.h"
#include "editor/window/theme.h"
#include "effects/document/relinking.h"
#include "effects/scene/problems.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QPushButton>

namespace gloam {

ProblemsPanel::ProblemsPanel(Document& document)
    : document_(document),
      list_(new QListWidget),
      relink_(new QPushButton(themeIcon("link"), tr("Relink…"))),
      worker_([this] { return makeJob(); }) {
    list_->setWordWrap(true);
    relink_->setToolTip(tr("Find the missing file. Others that moved with it are found too."));
    relink_->setFocusPolicy(Qt::TabFocus); // It goes when its work is done, and the focus should not wander then.
    relink_->hide();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 4);
    layout->addWidget(list_);
    layout->addWidget(relink_, 0, Qt::AlignTop);

    quiet_.setSingleShot(true);
    quiet_.setInterval(250);
    connect(&document, &Document::frameChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&quiet_, &QTimer::timeout, this, [this] {
        if (document_.isPreviewing())
            quiet_.start(); // What is half drawn is not yet a problem.
        else
            worker_.request();
    });
    connect(list_, &QListWidget::itemClicked, this, [this] { jumpTo(list_->currentRow()); });
    connect(list_, &QListWidget::itemActivated, this, [this] { jumpTo(list_->currentRow()); });
    connect(relink_, &QPushButton::clicked, this, &ProblemsPanel::relink);
    display({}, {});
}

BackgroundWorker::Job ProblemsPanel::makeJob() {
    return [this, scene = document_.evaluatedScene(), frame = document_.frame(),
            number = document_.moment().frame](const Progress&) {
        return [this, scene, problems = findProblems(scene, frame, number)] {
            if (problems != problems_)
                display(problems, scene);
        };
    };
}

void ProblemsPanel::display(std::vector<Problem> problems, const Scene& scene) {
    constexpr size_t mostListed = 200;
    problems_ = std::move(problems);
    list_->clear();
    for (const Problem& problem : std::span(problems_).first(std::min(problems_.size(), mostListed)))
        new QListWidgetItem(themeIcon(problem.severity == Problem::Severity::Error ? "error" : "warning"),
                            scene.find(problem.object)->label() + ": " + problem.message, list_);
    if (problems_.empty() || problems_.size() > mostListed) {
        const QString text =
            problems_.empty() ? tr("No problems.") : tr("…and %L1 more.").arg(problems_.size() - mostListed);
        (new QListWidgetItem(text, list_))->setFlags(Qt::NoItemFlags);
    }
    relink_->setVisible(!missingFile().isEmpty());
    Q_EMIT problemsChanged();
}

void ProblemsPanel::jumpTo(int row) {
    if (row < 0 || row >= std::ssize(problems_))
        return;
    document_.select({problems_[row].object});
    Q_EMIT jumped();
}

QString ProblemsPanel::missingFile() const {
    const auto chosen = problems_.begin() + std::clamp<std::ptrdiff_t>(list_->currentRow(), 0, std::ssize(problems_));
    const auto isMissing = [](const Problem& problem) { return !problem.missingFile.isEmpty(); };
    const auto found =
        chosen != problems_.end() && isMissing(*chosen) ? chosen : std::ranges::find_if(problems_, isMissing);
    return found == problems_.end() ? QString() : found->missingFile;
}

void ProblemsPanel::relink() {
    const QString missing = missingFile();
    if (const QString found = askForReplacement(window(), missing); !found.isEmpty())
        document_.edit(tr("Relink images"), relinked(document_.committedScene(), missing, found));
}

} // namespace gloam

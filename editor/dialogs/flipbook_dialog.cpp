#include "editor/dialogs/flipbook_dialog.h"

#include "editor/dialogs/file_dialogs.h"
#include "editor/dialogs/task.h"
#include "editor/inspector/field_editor.h"
#include "effects/core/files.h"
#include "effects/document/arranging.h"
#include "effects/export/flipbook_files.h"
#include "effects/export/gif_writer.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>

namespace gloam {
namespace {

using Layout = FlipbookOptions::Layout;

/// How much smaller the preview must be, so that it comes soon and its frames fit in memory.
double reductionFor(const Scene& scene, const FlipbookOptions& options) {
    constexpr double mostPixels = 100e6;
    const Vec2 size = (options.hasRegion ? options.regionSize : scene.settings().size) * options.scale;
    const bool isCutDown = options.trim && !options.objects.empty() && !options.tile;
    return isCutDown
               ? 1
               : std::min(1.0,
                          std::sqrt(mostPixels / (size.x * size.y * std::max(25, planFlipbook(scene, options).count))));
}

FlipbookPreview::Film filmOf(Flipbook& book) {
    constexpr qint64 mostBytes = 1 << 29;
    const FlipbookOptions& options = book.options();
    FlipbookPreview::Film film{{}, book.fps(), options.isTransparent(), book.isPremultiplied(), options.tile};
    for (int index = 0; index < book.plan().count && (index == 0 || film.frames[0].sizeInBytes() * index < mostBytes);
         ++index)
        film.frames.push_back(options.layout == Layout::Gif ? withPatternedAlpha(book.frame(index))
                                                            : book.frame(index));
    if (!options.objects.empty() && !options.tile)
        film.pivot = book.pivot() - book.pixels().topLeft();
    return film;
}

QString sizeLineOf(const Flipbook& book, double reduction) {
    const FlipbookPlan& plan = book.plan();
    const QSize size = book.pixels().size() / reduction;
    QString line = Text::tr("%1 frames of %2 × %3 px, %4 s, %5.")
                       .arg(toText(plan.count), toText(size.width()), toText(size.height()),
                            toText(roundedTo(double(plan.count) / book.fps(), 0.01)),
                            plan.loops ? Text::tr("looping") : Text::tr("played once"));
    if (plan.proposed != plan.count)
        line += ' ' + Text::tr("%1 frames would suit the effects.").arg(plan.proposed);
    return reduction < 1 ? line + ' ' + Text::tr("The preview is reduced.") : line;
}

} // namespace

FlipbookDialog::FlipbookDialog(Document& document, const SceneSource& source, QWidget* window)
    : ExportDialog(document, source, window, "flipbook.output", {tr("Flipbook"), tr("Export"), tr("Choose the file…")}),
      preview_(new FlipbookPreview),
      progress_(new QProgressBar),
      notes_(new QPlainTextEdit),
      worker_([this] { return makePreview(); }) {
    resize(1040, 620);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(3);
    notes_->setReadOnly(true);
    notes_->setFixedHeight(64);
    notes_->setFocusPolicy(Qt::ClickFocus);
    notes_->setAccessibleName(tr("Notes"));
    notes_->hide();
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    column->addWidget(preview_, 1);
    column->addWidget(progress_);
    column->addWidget(notes_);
    row().addLayout(column, 1);

    connect(&progressTimer_, &QTimer::timeout, this, [this] {
        progress_->setValue(isBusy() ? int(100 * worker_.share()) : 0);
        if (!isBusy())
            progressTimer_.stop();
    });
    connect(&worker_, &BackgroundWorker::failed, this, [this](const QString& message) {
        preview_->play({});
        tell({}, {message});
    });
}

void FlipbookDialog::chooseSelection() {
    Scene scene = withField(document().scene(), {Id()}, "flipbook.objects",
                            setTo(inDrawOrder(document().scene(), document().hierarchy(), document().selection())));
    if (options().objects.empty() && !options().hasRegion)
        scene = withField(scene, {Id()}, "flipbook.trim", setTo(true));
    document().edit(tr("Choose the flipbook's objects"), scene);
}

QString FlipbookDialog::defaultEnding() const {
    const Object* only = options().objects.size() == 1 ? document().scene().find(options().objects.front()) : nullptr;
    return '_' + (only ? fileNameFrom(only->label()) : "flipbook") +
           (options().layout == Layout::Gif ? ".gif" : ".png");
}

QString FlipbookDialog::askForOutput() {
    const bool isGif = options().layout == Layout::Gif;
    return askForSavePath(this, tr("Export to"), outputPath(), isGif ? tr("GIF image") : tr("PNG image"),
                          {isGif ? "gif" : "png"});
}

bool FlipbookDialog::wouldReplace(const QString& path) const {
    return flipbookExists(path, options().layout);
}

QString FlipbookDialog::write(const QString& path) {
    const Scene scene = document().storedScene();
    OffscreenContext context;
    FlipbookResult result;
    const auto work = [&, name = sceneName()](Progress& progress) {
        result = writeFlipbook({scene, name, path, progress, 0, [&]() -> OffscreenContext& { return context; }},
                               scene.settings().flipbook);
    };
    return runTask(parentWidget(), tr("Exporting the flipbook"), work) ? result.summary() : QString();
}

void FlipbookDialog::refresh() {
    if (!context_)
        context_.emplace();
    worker_.cancel();
    worker_.request();
    progressTimer_.start(50);
}

void FlipbookDialog::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        worker_.cancel();
        preview_->play({});
    }
}

BackgroundWorker::Job FlipbookDialog::makePreview() {
    return
        [this, scene = document().storedScene(), name = sceneName(), assets = document().assets()](Progress& progress) {
            FlipbookOptions options = scene.settings().flipbook;
            const double reduction = reductionFor(scene, options);
            options.scale *= reduction;
            const ExportJob job{scene, name, {}, progress, 0, [this]() -> OffscreenContext& { return *context_; }};
            Flipbook book(job, options, assets);
            const FlipbookPreview::Film film = filmOf(book);
            QStringList notes;
            for (const Problem& problem : book.warnings())
                notes.push_back(scene.find(problem.object)->label() + ": " + problem.message);
            return [this, film, notes, line = sizeLineOf(book, reduction)] {
                preview_->play(isVisible() ? film : FlipbookPreview::Film());
                tell(line, notes);
            };
        };
}

void FlipbookDialog::tell(const QString& line, const QStringList& notes) {
    summary().setText(line + '\n' +
                      tr("To %1. These settings are kept in the scene; \"gloam render --flipbook\" repeats them.")
                          .arg(displayPath(outputPath())));
    notes_->setPlainText(notes.join('\n'));
    notes_->setVisible(!notes.isEmpty());
}

} // namespace gloam

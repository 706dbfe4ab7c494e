#include "editor/dialogs/bake_dialog.h"

#include "editor/dialogs/file_dialogs.h"
#include "editor/dialogs/messages.h"
#include "editor/dialogs/task.h"
#include "editor/inspector/inspector.h"
#include "editor/window/actions.h"
#include "editor/window/theme.h"
#include "effects/core/error.h"
#include "effects/core/files.h"
#include "effects/export/bake.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QPushButton>
#include <QVBoxLayout>

namespace gloam {

BakeDialog::BakeDialog(Document& document, const SceneSource& source, QWidget* window)
    : QDialog(window), document_(document), source_(source), summary_(makeLabel({}, "dim")) {
    setWindowTitle(tr("Bake"));
    resize(460, 470);
    summary_->setWordWrap(true);

    auto* buttons = new QDialogButtonBox;
    QPushButton* browse = buttons->addButton(tr("Choose the file…"), QDialogButtonBox::ResetRole);
    QPushButton* bake = buttons->addButton(tr("Bake"), QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    auto* settings = new Inspector(document, &BakeOptions::section());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(settings, 1);
    layout->addWidget(summary_);
    layout->addWidget(buttons);
    bake->setDefault(true);
    bake->setFocus();

    connect(browse, &QPushButton::clicked, this, &BakeDialog::browse);
    connect(settings, &Inspector::done, bake, qOverload<>(&QWidget::setFocus));
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, bake] {
        bake->setFocus(); // Enters what is half typed.
        if (mayReplace(outputPath()))
            accept();
    });
    connect(&document, &Document::sceneChanged, this, [this] {
        if (isVisible())
            refresh();
    });
}

QString BakeDialog::askAndBake() {
    // What the scene already names is where it has been baked before.
    if (!document_.storedScene().settings().bake.output.isEmpty())
        trusted_.push_back(outputPath());
    refresh();
    return exec() == QDialog::Accepted ? bakeAgain() : QString();
}

QString BakeDialog::bakeAgain() {
    const Scene scene = document_.storedScene();
    const QString path = outputPath();
    if (scene.settings().bake.output.isEmpty() && !mayReplace(path))
        return {};

    BakeResult result;
    std::optional<OffscreenContext> context;
    if (scene.settings().bake.pass == BakeOptions::Content::LitArt)
        context.emplace();
    const auto work = [&, name = source_.name, frame = document_.moment().frame](Progress& progress) {
        result = bake({scene, name, path, progress, frame, [&]() -> OffscreenContext& { return *context; }});
    };
    if (!runTask(parentWidget(), tr("Baking"), work))
        return {};
    return tr("Baked %1 × %2 px to %3")
        .arg(result.size.width())
        .arg(result.size.height())
        .arg(displayPath(result.mainFile));
}

QDir BakeDialog::folder() const {
    return source_.path.isEmpty() ? lastFolder() : QFileInfo(source_.path).path();
}

QString BakeDialog::outputPath() const {
    const BakeOptions& options = document_.scene().settings().bake;
    const std::string_view pass = settingsKind().field("pass")->choices[size_t(options.pass)].key;
    const QString name = options.output.isEmpty() ? source_.name + '_' + QString::fromUtf8(pass) + ".png"
                                                  : QString(options.output).replace('\\', '/');
    return QDir::cleanPath(folder().filePath(name));
}

bool BakeDialog::mayReplace(const QString& path) {
    if (QFileInfo::exists(path) && !trusted_.contains(path) &&
        ask(isVisible() ? this : parentWidget(), tr("Replace %1?").arg(displayPath(path)),
            tr("A file of that name exists."), {tr("Replace"), tr("Cancel")}) != 0)
        return false;
    trusted_.push_back(path);
    return true;
}

void BakeDialog::browse() {
    const QString path = askForSavePath(this, tr("Bake to"), outputPath(), tr("PNG or EXR image"), {"png", "exr"});
    if (path.isEmpty())
        return;
    trusted_.push_back(path); // The file dialog has asked.
    document_.edit(tr("Change the bake's file"),
                   withField(document_.scene(), {Id()}, "output",
                             setTo(source_.path.isEmpty() ? path : folder().relativeFilePath(path))));
}

void BakeDialog::refresh() {
    summary_->setText(
        tr("Frame %1, to %2\nThese settings are kept in the scene. Ctrl+E and \"gloam bake\" repeat them.")
            .arg(QString::number(document_.moment().frame), displayPath(outputPath())));
}

} // namespace gloam

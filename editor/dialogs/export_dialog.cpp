#include "editor/dialogs/export_dialog.h"

#include "editor/dialogs/file_dialogs.h"
#include "editor/dialogs/messages.h"
#include "editor/inspector/inspector.h"
#include "editor/window/actions.h"
#include "effects/core/files.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>

namespace gloam {

ExportDialog::ExportDialog(Document& document, const SceneSource& source, QWidget* window, std::string_view outputKey,
                           const Texts& texts)
    : QDialog(window),
      document_(document),
      source_(source),
      outputField_(*settingsKind().field(outputKey)),
      summary_(makeLabel({}, "dim")),
      row_(new QHBoxLayout) {
    setWindowTitle(texts.title);
    summary_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox;
    QPushButton* browse = buttons->addButton(texts.browse, QDialogButtonBox::ResetRole);
    QPushButton* write = buttons->addButton(texts.verb, QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);

    auto* settings = new Inspector(document, outputField_.section);
    row_->addWidget(settings);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(row_, 1);
    layout->addWidget(summary_);
    layout->addWidget(buttons);
    write->setDefault(true);
    write->setFocus();

    connect(browse, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(settings, &Inspector::done, write, qOverload<>(&QWidget::setFocus));
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, write] {
        write->setFocus(); // Enters what is half typed.
        if (mayReplace(outputPath()))
            accept();
    });
    connect(&document, &Document::sceneChanged, this, [this] {
        if (isVisible())
            refresh();
    });
}

QString ExportDialog::askAndWrite() {
    // What the scene already names is where it has been written before.
    if (!storedOutput().isEmpty())
        trusted_.push_back(outputPath());
    refresh();
    return exec() == QDialog::Accepted ? writeAgain() : QString();
}

QString ExportDialog::writeAgain() {
    const QString path = outputPath();
    return storedOutput().isEmpty() && !mayReplace(path) ? QString() : write(path);
}

QString ExportDialog::storedOutput() const {
    return std::get<QString>(outputField_.get(document_.scene().settings()));
}

QDir ExportDialog::folder() const {
    return source_.path.isEmpty() ? lastFolder() : QFileInfo(source_.path).path();
}

QString ExportDialog::outputPath() const {
    return QDir::cleanPath(folder().filePath(storedOutput().isEmpty() ? source_.name + defaultEnding()
                                                                      : storedOutput().replace('\\', '/')));
}

bool ExportDialog::wouldReplace(const QString& path) const {
    return QFileInfo::exists(path);
}

bool ExportDialog::mayReplace(const QString& path) {
    if (!trusted_.contains(path) && wouldReplace(path) &&
        ask(isVisible() ? this : parentWidget(), tr("Replace %1?").arg(displayPath(path)),
            tr("A file of that name exists."), {tr("Replace"), tr("Cancel")}) != 0)
        return false;
    trusted_.push_back(path);
    return true;
}

void ExportDialog::browse() {
    const QString path = askForOutput();
    if (path.isEmpty())
        return;
    if (QFileInfo::exists(path))
        trusted_.push_back(path); // The file dialog has asked.
    document_.edit(tr("Change the output"),
                   withField(document_.scene(), {Id()}, outputField_.key,
                             setTo(source_.path.isEmpty() ? path : folder().relativeFilePath(path))));
}

} // namespace gloam

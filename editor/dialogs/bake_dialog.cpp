#include "editor/dialogs/bake_dialog.h"

#include "editor/dialogs/file_dialogs.h"
#include "editor/dialogs/messages.h"
#include "editor/dialogs/task.h"
#include "editor/window/actions.h"
#include "editor/window/theme.h"
#include "effects/core/files.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace gloam {

BakeDialog::BakeDialog(QWidget* window)
    : QDialog(window),
      output_(new QLineEdit),
      pass_(new QComboBox),
      scale_(new QComboBox),
      summary_(makeLabel({}, "dim")),
      bakeButton_(new QPushButton(tr("Bake"))) {
    setWindowTitle(tr("Bake"));
    setMinimumWidth(520);
    output_->setObjectName("output");
    pass_->addItems({tr("Light: multiply it over the level"), tr("Shadow: black on transparency, for unlit games")});
    for (const double scale : {0.125, 0.25, 0.5, 1.0, 2.0, 4.0})
        scale_->addItem(tr("%1%").arg(100 * scale), scale);
    scale_->setCurrentIndex(scale_->findData(1.0));

    QAction* browse = output_->addAction(themeIcon("folder"), QLineEdit::TrailingPosition);
    browse->setToolTip(tr("Choose a file"));
    connect(browse, &QAction::triggered, this, [this] {
        if (const QString path = askForSavePath(this, tr("Bake to"), outputPath(), tr("PNG image"), "png");
            !path.isEmpty())
            output_->setText(displayPath(path));
    });

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(bakeButton_, QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    auto* form = new QFormLayout(this);
    form->addRow(tr("File"), output_);
    form->addRow(tr("Pass"), pass_);
    form->addRow(tr("Scale"), scale_);
    form->addRow(QString(), summary_);

    form->addRow(buttons);
    bakeButton_->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (!wouldReplace() || ask(this, tr("Replace %1?").arg(displayPath(outputPath())),
                                   tr("A file of that name exists."), {tr("Replace"), tr("Cancel")}) == 0)
            accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(output_, &QLineEdit::textChanged, this, &BakeDialog::refresh);
    connect(scale_, &QComboBox::currentIndexChanged, this, &BakeDialog::refresh);
    connect(pass_, &QComboBox::currentIndexChanged, this, [this] {
        if (output_->text() == suggested_)
            suggestOutput();
    });
}

void BakeDialog::setScenePath(const QString& pathWithoutSuffix) {
    if (std::exchange(stem_, pathWithoutSuffix) != pathWithoutSuffix)
        suggestOutput();
}

QString BakeDialog::run(const Scene& scene, const QString& sceneName, int frame) {
    frame_ = frame;
    bounds_ = scene.settings().bounds();
    refresh();
    if (exec() != QDialog::Accepted)
        return {};

    const QString path = outputPath();
    BakeResult result;
    const auto work = [&, chosen = options()](Progress& progress) {
        result = bake({scene, sceneName, path, progress, frame}, chosen);
    };
    if (!runTask(parentWidget(), tr("Baking"), work))
        return {};
    written_.push_back(path);
    return tr("Baked %1 × %2 px to %3").arg(result.size.width()).arg(result.size.height()).arg(displayPath(path));
}

BakeOptions BakeDialog::options() const {
    return {Pass(pass_->currentIndex()), scale_->currentData().toDouble()};
}

QString BakeDialog::outputPath() const {
    const QString typed = QDir::fromNativeSeparators(output_->text().trimmed());
    return QFileInfo(stem_).dir().absoluteFilePath(typed.endsWith(".png", Qt::CaseInsensitive) ? typed
                                                                                               : typed + ".png");
}

bool BakeDialog::wouldReplace() const {
    return QFileInfo::exists(outputPath()) && !written_.contains(outputPath());
}

void BakeDialog::suggestOutput() {
    suggested_ = displayPath(stem_ + (options().pass == Pass::Light ? "_light.png" : "_shadow.png"));
    output_->setText(suggested_);
}

void BakeDialog::refresh() {
    const QSize size = LightGrid::over(bounds_, options().scale).size;

    summary_->setText(tr("%1 × %2 px, 8-bit PNG, at frame %3").arg(size.width()).arg(size.height()).arg(frame_));

    bakeButton_->setEnabled(!output_->text().trimmed().isEmpty());
}

} // namespace gloam

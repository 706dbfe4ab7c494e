#include "editor/dialogs/texture_dialog.h"

#include "editor/dialogs/file_dialogs.h"
#include "editor/dialogs/messages.h"
#include "editor/dialogs/task.h"
#include "editor/inspector/number_box.h"
#include "editor/window/actions.h"
#include "effects/core/files.h"
#include "effects/export/textures.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

namespace gloam {
namespace {

constexpr int previewSide = 256;

class TextureDialog : public QDialog {
public:
    TextureDialog(QWidget* window, Light light) : QDialog(window), light_(std::move(light)) {
        setWindowTitle(light_.glow ? Text::tr("Looping water") : Text::tr("Falloff sprite"));
        options_.size = light_.glow ? 64 : 256;
        preview_->setFixedSize(previewSide, previewSide);
        form_->addRow(preview_);
        addNumber(Text::tr("Size"), symbolOf(Unit::Pixels), options_.size, 1, TextureOptions::largestSize);
        if (light_.glow) {
            addNumber(Text::tr("Frames"), {}, options_.frames, 1, TextureOptions::mostFrames);
            addNumber(Text::tr("Shift per loop"), symbolOf(Unit::Pixels), options_.shift, -TextureOptions::largestSize,
                      TextureOptions::largestSize);
            connect(&animation_, &QTimer::timeout, this, &TextureDialog::showNextFrame);
            animation_.start(100);
        }
        auto* buttons = new QDialogButtonBox;
        QPushButton* save = buttons->addButton(Text::tr("Save as…"), QDialogButtonBox::AcceptRole);
        buttons->addButton(Text::tr("Cancel"), QDialogButtonBox::RejectRole);
        form_->addRow(buttons);
        save->setFocus();
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::finished, &animation_, &QTimer::stop);
        showNextFrame();
    }

    const TextureOptions& options() const { return options_; }

private:
    void addNumber(const QString& label, const QString& unit, int& number, int least, int most) {
        auto* box = new NumberBox(1, unit);
        box->setValue(number, false);
        box->bind([&number] { return number; },
                  [=, this, &number](double value) {
                      number = int(std::clamp<double>(value, least, most));
                      box->setValue(number, false);
                      showNextFrame();
                  });
        form_->addRow(label, box);
    }

    /// Water is shown tiled, and scrolling on from loop to loop as in a game.
    void showNextFrame() {
        TextureOptions shown = options_;
        shown.size = std::min(shown.size, previewSide);
        const QImage texture = textureOf(light_, shown, frame_++);
        QPixmap picture(previewSide, previewSide);
        if (QPainter painter(&picture); light_.glow)
            painter.fillRect(picture.rect(), texture);
        else
            painter.drawImage(picture.rect(), texture);
        preview_->setPixmap(picture);
    }

    Light light_;
    TextureOptions options_;
    QFormLayout* form_ = new QFormLayout(this);
    QLabel* preview_ = new QLabel;
    QTimer animation_;
    int frame_ = 0;
};

} // namespace

QString exportTexture(QWidget* window, const Document& document) {
    const Scene scene = document.scene();
    const Id id = document.selection().size() == 1 ? *document.selection().begin() : Id();
    const std::optional<Light> light = textureSource(scene, id);
    if (!light) {
        showError(window, Text::tr("There is nothing to make a texture of."),
                  Text::tr("Select one point light for its falloff sprite, or one water glow for looping water."));
        return {};
    }
    TextureDialog dialog(window, *light);
    if (dialog.exec() != QDialog::Accepted)
        return {};

    const QString name = light->glow ? QString("water_strip%1.png").arg(dialog.options().frames) : "falloff.png";
    const QString path = askForSavePath(window, dialog.windowTitle(), name, Text::tr("PNG image"), {"png"});
    const auto work = [&](Progress& progress) {
        writeTexture({scene, scene.find(id)->label(), path, progress}, id, dialog.options());
    };
    return !path.isEmpty() && runTask(window, Text::tr("Writing the texture"), work)
               ? Text::tr("Wrote %1").arg(displayPath(path))
               : QString();
}

} // namespace gloam

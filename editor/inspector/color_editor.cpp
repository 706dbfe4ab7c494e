#include "editor/inspector/color_editor.h"

#include "editor/window/theme.h"

#include <QColorDialog>
#include <QToolButton>
#include <QToolTip>

namespace gloam {

ColorEditor::ColorEditor(QString title, bool hasAlpha)
    : title_(std::move(title)), hasAlpha_(hasAlpha), swatch_(new QToolButton) {
    swatch_->setIconSize({40, 16});
    swatch_->setAccessibleName(tr("Pick a colour"));
    arrange({swatch_, text_});
    connect(swatch_, &QToolButton::clicked, this, &ColorEditor::pick);
    connect(text_, &TypedLine::entered, this, [this](const QString& text) {
        if (const std::optional<Color> color = parseColor(text))
            Q_EMIT edited(setTo(*color));
        else
            QToolTip::showText(text_->mapToGlobal(text_->rect().bottomLeft()), tr("Type a colour such as #ffd9a0."),
                               text_);
    });
}

void ColorEditor::display(const FieldValues& values) {
    shown_ = std::get<Color>(values.first);
    QPixmap swatch(swatch_->iconSize() * devicePixelRatioF());
    swatch.fill(values.isMixed ? themeColor::raised : toQColor(shown_));
    swatch_->setIcon(swatch);
    text_->display(toText(shown_), values.isMixed);
}

void ColorEditor::pick() {
    // Not run with exec(): the inspector may replace this editor while the dialog is open.
    auto* dialog = new QColorDialog(toQColor(shown_), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title_);
    dialog->setOption(QColorDialog::ShowAlphaChannel, hasAlpha_);
    connect(dialog, &QColorDialog::currentColorChanged, this, [this](const QColor& color) {
        Q_EMIT previewed(setTo(Color::rgb(color.rgb(), std::uint8_t(color.alpha()))));
    });
    connect(dialog, &QDialog::accepted, this, &FieldEditor::finished);
    connect(dialog, &QDialog::rejected, this, &FieldEditor::cancelled);
    // Over the panels, so that the scene being coloured stays in sight.
    dialog->adjustSize();
    dialog->move(window()->geometry().bottomRight() - dialog->rect().bottomRight() - QPoint(8, 32));
    dialog->open();
}

} // namespace gloam

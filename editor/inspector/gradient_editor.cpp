#include "editor/inspector/gradient_editor.h"

#include "editor/inspector/color_editor.h"
#include "editor/window/theme.h"

#include <QPainter>
#include <QVBoxLayout>

namespace gloam {

GradientEditor::GradientEditor(const Field& field) : color_(new ColorEditor(field.label, true)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 28, 0, 0);
    layout->addWidget(color_);
    connect(color_, &FieldEditor::edited, this,
            [this](const ValueChange& change) { Q_EMIT edited(recoloring(change)); });
    connect(color_, &FieldEditor::previewed, this,
            [this](const ValueChange& change) { Q_EMIT previewed(recoloring(change)); });
    connect(color_, &FieldEditor::finished, this, &FieldEditor::finished);
    connect(color_, &FieldEditor::cancelled, this, &FieldEditor::cancelled);
}

void GradientEditor::display(const FieldValues& values) {
    gradient_ = std::get<Gradient>(values.first);
    choose(chosen());
}

void GradientEditor::choose(size_t index) {
    StopsEditor::choose(index);
    color_->display({gradient_.stops[chosen()].color});
    update();
}

std::vector<Vec2> GradientEditor::stops() const {
    std::vector<Vec2> places;
    for (const Gradient::Stop& stop : gradient_.stops)
        places.push_back({stop.position, 0.5});
    return places;
}

Value GradientEditor::withStopAdded(size_t index, Vec2 place) const {
    Gradient gradient = gradient_;
    gradient.stops.insert(gradient.stops.begin() + std::ptrdiff_t(index), {place.x, gradient_.at(place.x)});
    return gradient;
}

Value GradientEditor::withStopMoved(size_t index, Vec2 place) const {
    Gradient gradient = gradient_;
    gradient.stops[index].position = place.x;
    return gradient;
}

Value GradientEditor::withStopRemoved(size_t index) const {
    Gradient gradient = gradient_;
    gradient.stops.erase(gradient.stops.begin() + std::ptrdiff_t(index));
    return gradient;
}

ValueChange GradientEditor::recoloring(const ValueChange& colorChange) const {
    Gradient gradient = gradient_;
    Color& color = gradient.stops[chosen()].color;
    color = std::get<Color>(colorChange(color));
    return setTo(gradient);
}

void GradientEditor::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRectF bar = plot();
    painter.fillRect(bar, themeColor::field);
    painter.fillRect(bar, QBrush(themeColor::dimText, Qt::Dense5Pattern)); // Shows through what is not opaque.
    for (int x = 0; x < bar.width(); ++x)
        painter.fillRect(QRectF(bar.x() + x, bar.y(), 1, bar.height()),
                         toQColor(gradient_.at((x + 0.5) / bar.width())));

    painter.setRenderHint(QPainter::Antialiasing);
    for (size_t i = 0; const Gradient::Stop& stop : gradient_.stops) {
        painter.setPen(QPen(i++ == chosen() ? themeColor::accent : themeColor::text, 2));
        painter.setBrush(toQColor(stop.color.withAlpha(255)));
        painter.drawRoundedRect(QRectF(toWidget({stop.position, 1}) - QPointF(4, 1), QSizeF(8, bar.height() + 2)), 3,
                                3);
    }
}

} // namespace gloam

#include "editor/inspector/number_box.h"

#include "editor/window/theme.h"
#include "effects/core/text.h"
#include "effects/core/vec2.h"

#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QToolTip>

namespace gloam {
namespace {

constexpr double pixelsPerStep = 3;

} // namespace

std::optional<double> parseNumber(QString text, const QString& unit) {
    static const QRegularExpression thousandsOrDecimals("^[-+]?[1-9]\\d{0,2},\\d{3}$");
    text = text.remove(unit, Qt::CaseInsensitive).replace(u'−', u'-').trimmed();
    if (thousandsOrDecimals.match(text).hasMatch())
        return std::nullopt;
    bool isNumber = false;
    const double number = text.replace(',', '.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

NumberBox::NumberBox(double step, QString unit) : step_(step), unit_(std::move(unit)) {
    setFocusPolicy(Qt::TabFocus); // A click gives it the focus only once it has proved not to be a drag.
    setCursor(Qt::SizeHorCursor);

    connect(this, &TypedLine::entered, this, [this](const QString& typed) {
        if (const std::optional<double> number = parseNumber(typed, unit_))
            Q_EMIT numberEntered(*number);
        else if (!typed.isEmpty())
            QToolTip::showText(mapToGlobal(rect().bottomLeft()), tr("Type a plain number, such as 1000 or 1.5."), this);
    });
}

void NumberBox::setValue(double value, bool isMixed) {
    setTextMargins(0, 0, isMixed ? 0 : fontMetrics().horizontalAdvance(unit_), 0);
    display(toText(roundedTo(value, std::abs(value) < 10 ? 0.001 : 0.01)), isMixed);
}

void NumberBox::bind(const std::function<double()>& get, const std::function<void(double)>& set) {
    const auto start = std::make_shared<std::optional<double>>();
    connect(this, &NumberBox::numberEntered, this, set);
    connect(this, &NumberBox::stepped, this, [=](double offset) { set(get() + offset); });
    connect(this, &NumberBox::dragged, this,
            [=](double offset) { set(start->emplace(start->value_or(get())) + offset); });
    connect(this, &NumberBox::dragFinished, this, [=] { start->reset(); });
    connect(this, &NumberBox::dragCancelled, this, [=] { set(std::exchange(*start, {}).value_or(get())); });
}

bool NumberBox::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        setCursor(event->type() == QEvent::FocusIn ? Qt::IBeamCursor : Qt::SizeHorCursor);
    if (event->type() == QEvent::ShortcutOverride && drag_) {
        event->accept();
        return true;
    }
    return TypedLine::event(event);
}

void NumberBox::mousePressEvent(QMouseEvent* event) {
    if (hasFocus() || event->button() != Qt::LeftButton) {
        TypedLine::mousePressEvent(event);
        return;
    }
    drag_ = {event->position().x()};
    grabKeyboard();
}

void NumberBox::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        if (hasFocus())
            TypedLine::mouseMoveEvent(event);
        return;
    }
    const double moved = event->position().x() - drag_->lastX;
    if (!drag_->hasBegun && std::abs(moved) < pixelsPerStep)
        return;
    const double speed = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    drag_ = {event->position().x(), drag_->steps + speed * moved / pixelsPerStep, true};
    Q_EMIT dragged(std::round(drag_->steps) * step_);
}

void NumberBox::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_) {
        TypedLine::mouseReleaseEvent(event);
        return;
    }
    const bool wasDrag = drag_->hasBegun;
    endDrag();
    if (wasDrag) {
        Q_EMIT dragFinished();
    } else {
        setFocus(Qt::MouseFocusReason);
        selectAll();
    }
}

void NumberBox::endDrag() {
    drag_.reset();
    releaseKeyboard();
}

void NumberBox::keyPressEvent(QKeyEvent* event) {
    if (drag_) {
        if (event->key() == Qt::Key_Escape) {
            endDrag();
            Q_EMIT dragCancelled();
        }
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        finishTyping();
        Q_EMIT stepped((event->key() == Qt::Key_Up ? step_ : -step_) *
                       (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
        selectAll();
    } else {
        TypedLine::keyPressEvent(event);
    }
}

void NumberBox::paintEvent(QPaintEvent* event) {
    TypedLine::paintEvent(event);
    if (textMargins().right() == 0)
        return;
    QPainter painter(this);
    painter.setPen(themeColor::dimText);
    painter.drawText(rect().adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, unit_);
}

} // namespace gloam

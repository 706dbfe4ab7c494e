#include "editor/viewport/viewport.h"

#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>

namespace gloam {
namespace {

Qt::KeyboardModifier modifierOf(int key) {
    switch (key) {
    case Qt::Key_Control: return Qt::ControlModifier;
    case Qt::Key_Shift: return Qt::ShiftModifier;
    case Qt::Key_Alt: return Qt::AltModifier;
    default: return Qt::NoModifier;
    }
}

bool isFromTrackpad(const QWheelEvent& event) {
    return event.phase() != Qt::NoScrollPhase ||
           (event.deviceType() == QInputDevice::DeviceType::TouchPad && !event.pixelDelta().isNull());
}

} // namespace

QStringList acceptFiles(QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls())
        if (url.isLocalFile())
            paths.push_back(url.toLocalFile());
    event.setDropAction(Qt::CopyAction); // Never a move, after which the file manager would delete the file.
    event.setAccepted(!paths.isEmpty());
    return paths;
}

bool Viewport::event(QEvent* event) {
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key && (key->key() == Qt::Key_Space || tool_->wantsKey(*key))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto& gesture = *static_cast<QNativeGestureEvent*>(event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture)
            camera_.zoomAt(toScreen(gesture.position()), camera_.zoom() * (1 + gesture.value()));
        return true;
    }
    return QOpenGLWidget::event(event);
}

void Viewport::track(const QMouseEvent& event) {
    mouse_ = toScreen(event.position());
    modifiers_ = event.modifiers();
    hasMouse_ = true;
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    track(*event);
    spaceTap_ = {};
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && isSpaceHeld_))
        panButton_ = event->button();
    else if (event->button() == Qt::LeftButton)
        tool_->press(pointer());
    else if (event->button() == Qt::RightButton && tool_->prepareMenu(pointer()))
        Q_EMIT menuRequested(event->globalPosition().toPoint());
    refresh();
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    track(*event);
    if (event->button() == Qt::LeftButton && !isSpaceHeld_ && tool_->doubleClick(pointer()))
        refresh();
    else
        mousePressEvent(event);
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 before = mouse_;
    track(*event);
    if (panButton_ != Qt::NoButton)
        camera_.panBy(mouse_ - before);
    else
        tool_->move(pointer());
    Q_EMIT statusChanged();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    track(*event);
    if (event->button() == panButton_)
        panButton_ = Qt::NoButton;
    else if (event->button() == Qt::LeftButton)
        tool_->release(pointer());
    refresh();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    const Vec2 at = toScreen(event->position());
    const QPoint angle = event->angleDelta();
    if (isFromTrackpad(*event) && event->modifiers().testFlag(Qt::ControlModifier)) {
        camera_.zoomAt(at, camera_.zoom() * std::exp2(angle.y() / (2.0 * notch)));
    } else if (isFromTrackpad(*event) || angle.x() != 0) {
        camera_.panBy(toScreen(event->pixelDelta().isNull() ? angle / 2 : event->pixelDelta()));
    } else {
        wheelRemainder_ += angle.y();
        if (const int steps = wheelRemainder_ / notch; steps != 0)
            camera_.stepZoomAt(at, steps);
        wheelRemainder_ %= notch;
    }
    if (hasMouse_)
        tool_->move(pointer());
}

/// A modifier changes a drag at once, without waiting for the mouse to move.
void Viewport::trackModifiers(const QKeyEvent& event) {
    if (const Qt::KeyboardModifier modifier = modifierOf(event.key()); modifier != Qt::NoModifier && hasMouse_) {
        modifiers_.setFlag(modifier, event.type() == QEvent::KeyPress);
        tool_->move(pointer());
    }
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    trackModifiers(*event);
    if (event->key() == Qt::Key_Space) {
        if (!std::exchange(isSpaceHeld_, true))
            spaceTap_.setRemainingTime(500);
    } else if (event->key() == Qt::Key_Escape) {
        if (!tool_->cancel())
            Q_EMIT escaped();
    } else if (tool_->wantsKey(*event)) {
        tool_->key(*event);
    } else {
        event->ignore();
        return;
    }
    refresh();
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    trackModifiers(*event);
    if (event->isAutoRepeat())
        return;
    tool_->keyReleased(event->key());
    if (event->key() == Qt::Key_Space) {
        if (std::exchange(isSpaceHeld_, false) && !spaceTap_.hasExpired())
            Q_EMIT spaceTapped();
        refresh();
    }
}

void Viewport::enterEvent(QEnterEvent*) {
    // So that Space and Escape work where the mouse is. Typing is never interrupted, and a widget where Delete has a
    // meaning of its own keeps the keyboard.
    const QWidget* focused = QApplication::focusWidget();
    if (isActiveWindow() &&
        (!focused || focused->inherits("QAbstractItemView") || focused->inherits("QAbstractButton")))
        setFocus();
}

void Viewport::leaveEvent(QEvent*) {
    hasMouse_ = false;
    tool_->leave();
    refresh();
}

void Viewport::focusOutEvent(QFocusEvent*) {
    isSpaceHeld_ = false;
    panButton_ = Qt::NoButton;
    tool_->keyReleased(Qt::Key_unknown);
    refresh();
}

void Viewport::dragEnterEvent(QDragEnterEvent* event) {
    acceptFiles(*event);
}

void Viewport::dropEvent(QDropEvent* event) {
    Q_EMIT filesDropped(acceptFiles(*event), camera_.toScene(toScreen(event->position())));
}

} // namespace gloam

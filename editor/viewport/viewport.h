#pragma once

#include "editor/tools/tool.h"
#include "editor/viewport/light_preview.h"

#include <QDeadlineTimer>
#include <QOpenGLWidget>
#include <QTimer>

namespace gloam {

/// Shows the document, moves the camera, and passes all other input to the current tool.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    Viewport(Document& document, Camera& camera, const ViewOptions& options);
    ~Viewport() override;

    void setTool(Tool* tool);
    /// In the scene; nothing if the mouse is elsewhere.
    std::optional<Vec2> pointerPosition() const;
    /// Whether what is shown still lags behind the document.
    bool isBusy() const { return light_.isBusy() || document_.isEvaluating(); }

    /// Whether it has been busy for long enough to notice.
    bool isLagging() const { return isLagging_; }

Q_SIGNALS:
    /// The pointer, the tool's hint or `isLagging` may have changed.
    void statusChanged();
    /// Escape was pressed, and the tool had nothing to cancel.
    void escaped();
    /// Space went down and up with no panning between.
    void spaceTapped();
    void filesDropped(const QStringList& paths, Vec2 at);
    void menuRequested(QPoint globalPosition);
    void failed(const QString& message);

protected:
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void releaseCanvas();
    void syncCamera();
    Vec2 toScreen(QPointF position) const { return toVec2(position) * devicePixelRatioF(); }
    Pointer pointer() const { return {camera_.toScene(mouse_), mouse_, modifiers_}; }
    void track(const QMouseEvent& event);
    void trackModifiers(const QKeyEvent& event);
    void refresh();

    Document& document_;
    Camera& camera_;
    const ViewOptions& options_;
    Tool* tool_ = nullptr;
    std::unique_ptr<Canvas> canvas_;
    LightPreview light_;

    QTimer lagTimer_;
    bool isLagging_ = false;

    Vec2 mouse_;
    Qt::KeyboardModifiers modifiers_;
    bool hasMouse_ = false;
    bool isSpaceHeld_ = false;
    QDeadlineTimer spaceTap_; ///< Runs while letting go of Space would count as a tap.
    Qt::MouseButton panButton_ = Qt::NoButton;
    int wheelRemainder_ = 0;
};

/// Accepts a drag if it carries local files, and returns them.
QStringList acceptFiles(QDropEvent& event);

} // namespace gloam

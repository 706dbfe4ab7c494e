#pragma once

#include <QOffscreenSurface>
#include <QOpenGLContext>

#include <memory>

namespace gloam {

/// Lets a QGuiApplication start, and an OffscreenContext work, with no display. Call it before the application is made.
void chooseHeadlessPlatform();

/// An OpenGL context for a Canvas, with no window. It is made on the main thread, and may be used on any one.
class OffscreenContext {
public:
    /// Throws Error if the system has no OpenGL 3.3.
    OffscreenContext();

private:
    friend class CurrentContext;
    QOffscreenSurface surface_;
    std::unique_ptr<QOpenGLContext> context_;
};

/// Has the context current on this thread for as long as it lives.
class CurrentContext {
public:
    explicit CurrentContext(OffscreenContext& offscreen);
    ~CurrentContext() { context_.doneCurrent(); }
    Q_DISABLE_COPY_MOVE(CurrentContext)

private:
    QOpenGLContext& context_;
};

} // namespace gloam

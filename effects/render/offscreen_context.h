#pragma once

#include <QOffscreenSurface>
#include <QOpenGLContext>

#include <memory>

namespace gloam {

/// Lets a QGuiApplication start, and an OffscreenContext work, with no display. Call it before the application is made.
void chooseHeadlessPlatform();

/// An OpenGL context for a Canvas, with no window, current for as long as it lives.
class OffscreenContext {
public:
    /// Throws Error if the system has no OpenGL 3.3.
    OffscreenContext();

private:
    QOffscreenSurface surface_;
    std::unique_ptr<QOpenGLContext> context_;
};

} // namespace gloam

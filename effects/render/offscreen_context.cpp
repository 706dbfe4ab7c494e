#include "effects/render/offscreen_context.h"

#include "effects/core/error.h"
#include "effects/render/canvas.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#ifdef Q_OS_LINUX
#define EGL_NO_X11
#include <EGL/egl.h>
#endif

namespace gloam {
namespace {

[[noreturn]] void failWithoutOpenGl() {
    throw Error(Text::tr("OpenGL 3.3 is not available. Install or update the graphics driver; on Linux, Mesa's "
                         "software driver is enough. Baking with \"gloam bake\" needs no OpenGL."));
}

#ifdef Q_OS_LINUX
constexpr auto headlessPlatform = "eglfs";

/// Qt asks EGL for a configuration that suits windows, of which a surfaceless display has none. So the context is
/// made here, and Qt adopts it.
QOpenGLContext* adoptHeadlessContext() {
    constexpr std::array<EGLint, 5> wantedConfig{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                                 EGL_NONE};
    constexpr std::array<EGLint, 5> wantedVersion{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    EGLDisplay display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    EGLConfig config = nullptr;
    EGLint found = 0;
    if (!eglBindAPI(EGL_OPENGL_API) || !eglChooseConfig(display, wantedConfig.data(), &config, 1, &found) || found == 0)
        return nullptr;
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, wantedVersion.data());
    return context ? QNativeInterface::QEGLContext::fromNative(context, display) : nullptr;
}
#endif

QOpenGLContext* createContext() {
#ifdef Q_OS_LINUX
    if (QGuiApplication::platformName() == headlessPlatform)
        return adoptHeadlessContext();
#endif
    auto* context = new QOpenGLContext;
    context->setFormat(canvasFormat());
    context->create();
    return context;
}

} // namespace

void chooseHeadlessPlatform() {
#ifdef Q_OS_LINUX
    qputenv("EGL_PLATFORM", "surfaceless");
    qputenv("QT_QPA_PLATFORM", headlessPlatform);
    qputenv("QT_QPA_EGLFS_INTEGRATION", "none");
    qputenv("QT_QPA_EGLFS_FB", "/dev/null");
    for (const char* flag : {"QT_QPA_EGLFS_DISABLE_INPUT", "QT_QPA_EGLFS_HIDECURSOR", "QT_QPA_NO_SIGNAL_HANDLER",
                             "QT_QPA_PRESERVE_CONSOLE_STATE", "QT_QPA_ENABLE_TERMINAL_KEYBOARD"})
        qputenv(flag, "1");
    // Any screen will do, but without these Qt asks the framebuffer device.
    for (const char* measure : {"WIDTH", "HEIGHT", "PHYSICAL_WIDTH", "PHYSICAL_HEIGHT", "DEPTH"})
        qputenv(QByteArray("QT_QPA_EGLFS_").append(measure).constData(), "32");
    // The platform warns of the screen that it lacks, and of software rendering. Neither is the user's concern.
    QLoggingCategory::setFilterRules("default.warning=false");
    // Qt would abort.
    if (!eglInitialize(eglGetDisplay(EGL_DEFAULT_DISPLAY), nullptr, nullptr))
        failWithoutOpenGl();
#endif
}

OffscreenContext::OffscreenContext() : context_(createContext()) {
    if (!context_ || !context_->isValid())
        failWithoutOpenGl();
    surface_.setFormat(context_->format());
    surface_.create();
    QCoreApplication::setAttribute(Qt::AA_DontCheckOpenGLContextThreadAffinity);
    const CurrentContext probe(*this);
    if (context_->format().version() < canvasFormat().version())
        failWithoutOpenGl();
}

CurrentContext::CurrentContext(OffscreenContext& offscreen) : context_(*offscreen.context_) {
    if (!context_.makeCurrent(&offscreen.surface_))
        failWithoutOpenGl();
}

} // namespace gloam

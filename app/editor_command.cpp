#include "app/command.h"
#include "app/console.h"
#include "editor/dialogs/messages.h"
#include "editor/window/main_window.h"
#include "editor/window/theme.h"
#include "effects/document/examples.h"
#include "effects/render/offscreen_context.h"

#include <QApplication>

namespace gloam {
namespace {

/// Qt aborts when there is no display, or no graphics driver behind it. Until both are known to work, this turns that
/// into a message.
void explainFatalStart(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (type != QtFatalMsg)
        return;
    printLine(
        stderr,
        Text::tr(
            "The editor cannot start: it needs a display with OpenGL 3.3. \"gloam bake\" works without either.\n%1")
            .arg(message.section('\n', 0, 0)));
    std::_Exit(exitStatus::failure);
}

} // namespace

int runEditor(int argc, char** argv) {
    QSurfaceFormat::setDefaultFormat(canvasFormat());
    QApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    const QtMessageHandler usualHandler = qInstallMessageHandler(explainFatalStart);
    const QApplication application(argc, argv);
    applyTheme();
    try {
        const OffscreenContext probe;
    } catch (const Error& error) {
        printLine(stderr, messageOf(error));
        showError(nullptr, Text::tr("The editor cannot start."), messageOf(error));
        return exitStatus::failure;
    }
    qInstallMessageHandler(usualHandler);

    const QString argument = QApplication::arguments().value(1);
    const bool isFirstStart = !QSettings().contains("started");
    QSettings().setValue("started", true);
    const QString file =
        argument == exampleFlag || (argument.isEmpty() && isFirstStart) ? examplePaths().front() : argument;

    MainWindow* window = MainWindow::openAnother(file);
    QTimer::singleShot(0, window, [window] { offerRecovery(*window); });
    return QApplication::exec();
}

} // namespace gloam

#include "tests/support/virtual_display.h"

namespace gloam::test {

VirtualDisplay::VirtualDisplay() {
#ifdef Q_OS_LINUX
    // With -terminate the server goes with its last client, even if the test crashes.
    server_.start("Xvfb", {"-displayfd", "1", "-terminate", "-nolisten", "tcp", "-screen", "0", "1920x1200x24"});
    while (!server_.canReadLine())
        if (!server_.waitForReadyRead())
            qFatal("Xvfb did not start: %s %s", qPrintable(server_.errorString()),
                   server_.readAllStandardError().constData());
    qputenv("DISPLAY", ':' + server_.readLine().trimmed());
    qputenv("QT_QPA_PLATFORM", "xcb");
#endif
}

VirtualDisplay::~VirtualDisplay() {
    server_.terminate();
    server_.waitForFinished();
}

} // namespace gloam::test

#pragma once

#include <QApplication>
#include <QProcess>
#include <QTest>

namespace gloam::test {

/// On Linux, an Xvfb server of this program's own, which its windows and its child processes then use.
/// Make it before the application.
class VirtualDisplay {
public:
    VirtualDisplay();
    ~VirtualDisplay();
    Q_DISABLE_COPY_MOVE(VirtualDisplay)

private:
    QProcess server_;
};

template <class Test>
int runOnVirtualDisplay(int argc, char** argv) {
    const VirtualDisplay display;
    const QApplication application(argc, argv);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace gloam::test

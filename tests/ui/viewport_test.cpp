#include "effects/core/files.h"
#include "tests/support/editor_driver.h"

#include <QSignalSpy>
#include <QtWidgets>

using namespace gloam;
using namespace gloam::test;

class ViewportTest : public QObject {
    Q_OBJECT

    static void scroll(EditorDriver& editor, Vec2 at, QPoint pixels, QPoint angle, Qt::ScrollPhase phase) {
        QWheelEvent event(editor.toViewport(at), {}, pixels, angle, {}, {}, phase, false);
        QApplication::sendEvent(&editor.workspace().viewport(), &event);
    }

private Q_SLOTS:
    void init() { isolateFromUser(); }

    void atFullSizeItIsTheArtTimesTheBake() {
        EditorDriver editor;
        QVERIFY(editor.window().session().open(":/examples/crypt/crypt.gloam"));
        editor.settle();
        editor.keys("Ctrl+1, O, 2");
        const QImage art = editor.picture();
        editor.keys("1");
        QVERIFY(largestDifference(editor.picture(), art) > 100);
        QVERIFY(largestDifference(editor.picture(), multiplied(art, baked(editor.scene()))) <= 1);

        editor.drag({320, 197}, {280, 250});
        editor.drag({252, 160}, {300, 150});
        QCOMPARE(editor.document().history().count(), 2);
        editor.keys("Esc, 2");
        editor.moveTo({-50, -50});
        const QImage movedArt = editor.picture();
        editor.keys("1");
        QVERIFY(largestDifference(editor.picture(), multiplied(movedArt, baked(editor.scene()))) <= 1);
    }

    void shadowsFollowTheMouseDuringADrag() {
        EditorDriver editor;
        editor.open(flatLight(100, 180, 2) + box(300, 160, 20, 40));
        QCOMPARE(editor.picture().pixelColor(400, 180).red(), 0x40);
        editor.press({100, 180});
        editor.moveTo({310, 40});
        QCOMPARE(editor.picture().pixelColor(400, 180).red(), 255);
        QCOMPARE(editor.picture().pixelColor(310, 300).red(), 0x40);
        editor.release({310, 40});
    }

    void itPansWithTheMiddleButtonSpaceAndATrackpad() {
        EditorDriver editor;
        editor.open(box(100, 100, 50, 50));
        const QPointF start = editor.toViewport({});
        editor.press({120, 120}, {}, Qt::MiddleButton);
        editor.release({150, 100}, {}, Qt::MiddleButton);
        QCOMPARE(editor.toViewport({}) - start, QPointF(30, -20));

        QTest::keyPress(editor.window().windowHandle(), Qt::Key_Space);
        editor.press({120, 120});
        editor.release({130, 160});
        QTest::keyRelease(editor.window().windowHandle(), Qt::Key_Space);
        QCOMPARE(editor.toViewport({}) - start, QPointF(40, 20));

        scroll(editor, {}, {-5, 7}, {-10, 14}, Qt::ScrollUpdate);
        QCOMPARE(editor.toViewport({}) - start, QPointF(35, 27));
        QCOMPARE(editor.document().history().count(), 0);
    }

    void theWheelAndAPinchZoomAtTheCursor() {
        EditorDriver editor;
        editor.open("");
        const Camera& camera = editor.workspace().camera();
        const QPointF cursor = editor.toViewport({100, 50});
        scroll(editor, {100, 50}, {}, {0, 240}, Qt::NoScrollPhase);
        QCOMPARE(camera.zoom(), 2);
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, cursor, {}, {},
                                  0.25, {});
        QApplication::sendEvent(&editor.workspace().viewport(), &pinch);
        QCOMPARE(camera.zoom(), 2.5);
        QVERIFY(QLineF(editor.toViewport({100, 50}), cursor).length() < 2);

        editor.keys("Ctrl+0");
        QVERIFY(camera.zoom() > 1.2 && camera.visibleArea().contains(editor.scene().settings().bounds()));
    }

    void theStatusBarShowsCoordinatesAndTheToolsHint() {
        EditorDriver editor;
        editor.open("", "'size': [640, 360], 'origin': [-100, 0]");
        editor.moveTo({-30, 45});
        QCOMPARE(editor.window().findChild<QLabel*>("position")->text(), "-30, 45");
        editor.keys("P");
        QVERIFY(editor.window().findChild<QLabel*>("hint")->text().startsWith("Click each corner"));
    }

    void aRepaintedImageReloads() {
        EditorDriver editor;
        editor.open("{'type': 'image', 'image': 'art/floor.png'}", "'size': [64, 64], 'ambient': '#ffffff'");
        QCOMPARE(editor.picture().pixelColor(4, 4), QColor(0xff40d0)); // The placeholder.
        QDir(editor.pathOf({})).mkdir("art");
        for (const QColor color : {QColor(Qt::red), QColor(Qt::green), QColor(Qt::blue)}) {
            QImage art(64, 64, QImage::Format_RGB32);
            art.fill(color);
            QBuffer png;
            art.save(&png, "png");
            writeFile(editor.pathOf("art/floor.png"), png.data());
            QTRY_COMPARE(editor.picture().pixelColor(4, 4), color);
        }
        QVERIFY(!editor.window().isWindowModified());
    }

    void idleItDoesNothing() {
        EditorDriver editor;
        editor.open(flatLight(100, 180, 2) + box(300, 160, 20, 40));
        editor.drag({100, 180}, {120, 100});
        QTest::qWait(1800); // For the autosave and the list of problems.

        const QSignalSpy wakeUps(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock);
        QEventLoop loop;
        QTimer::singleShot(1000, &loop, &QEventLoop::quit);
        loop.exec();
        QVERIFY2(wakeUps.size() <= 3, qPrintable(QString::number(wakeUps.size())));
    }

    void withoutOpenGlItSaysSoAndDoesNotCrash() {
#ifdef Q_OS_LINUX
        for (const auto& [name, value] :
             {std::pair("QT_XCB_GL_INTEGRATION", "none"), std::pair("MESA_GL_VERSION_OVERRIDE", "2.1")}) {
            QProcess program;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(name, value);
            program.setProcessEnvironment(environment);
            program.start(GLOAM_PROGRAM, {});
            QByteArray said;
            QTRY_VERIFY_WITH_TIMEOUT(said.append(program.readAllStandardError()).contains("OpenGL 3.3"), 20000);
            program.waitForFinished(500); // It may be showing its message.
            QCOMPARE(program.exitStatus(), QProcess::NormalExit);
            program.kill();
            program.waitForFinished();
        }
#else
        QSKIP("OpenGL cannot be switched off here");
#endif
    }
};

int main(int argc, char** argv) {
    return runOnVirtualDisplay<ViewportTest>(argc, argv);
}

#include "viewport_test.moc"

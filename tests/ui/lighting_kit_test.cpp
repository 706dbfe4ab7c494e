#include "effects/core/files.h"
#include "tests/support/editor_driver.h"

#include <QtWidgets>

using namespace gloam;
using namespace gloam::test;

class LightingKitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { isolateFromUser(); }

    void eachKindIsDrawnWithTheMouse() {
        EditorDriver editor;
        editor.open("");
        editor.keys("B");
        editor.drag({100, 50}, {100, 250});
        QCOMPARE(editor.valueOf<double>(editor.selected(), "length"), 200);
        QCOMPARE(editor.selected().rotation, 90);
        editor.keys("V");
        editor.drag({100, 250}, {100, 300});
        QCOMPARE(editor.valueOf<double>(editor.selected(), "length"), 250);
        editor.keys("U");
        editor.drag({500, 50}, {550, 100});
        QCOMPARE(editor.selected().rotation, 45);
        for (const auto& [key, left] : {std::pair("N", 250.0), std::pair("Q", 400.0)}) {
            editor.keys(key);
            for (const Vec2 corner : {Vec2{left, 200}, Vec2{left + 80, 200}, Vec2{left + 80, 280}})
                editor.click(corner);
            editor.keys("Return");
            QCOMPARE(editor.valueOf<Ring>(editor.selected(), "points").size(), 3);
        }
        QCOMPARE(editor.scene().objectCount(), 4);
    }

    void theViewportShowsTheLightOrTheShadowPassAlone() {
        EditorDriver editor;

        editor.open(flatLight(20, 20, 4) + box(200, 100, 30, 30, ", 'height': 30") +
                    box(90, 90, 9, 50, ", 'opacity': 0.5"));
        editor.keys("O, 3");
        QCOMPARE(largestDifference(editor.picture(), baked(editor.scene())), 0);
        editor.keys("4");
        QVERIFY(qRed(editor.picture().pixel(250, 140)) < qRed(editor.picture().pixel(500, 20)) - 20);
    }

    void pixelArtStaysCrispWhenZoomed() {
        EditorDriver editor;
        editor.open("{'type': 'point_light', 'position': [320, 180], 'radius': 100}",
                    "'size': [640, 360], 'pixel_art': {'enabled': true, 'pixel_size': 8}");
        editor.keys("O, 3");
        QCOMPARE(largestDifference(editor.picture(), baked(editor.scene()).scaled(640, 360)), 0);
    }

    void hazeShowsOverBlackAndDoubleRangeBrightensTheArt() {
        EditorDriver editor;
        QImage art(640, 360, QImage::Format_RGB32);
        art.fill(Qt::black);
        QPainter(&art).fillRect(320, 0, 320, 360, QColor(60, 60, 60));
        art.save(editor.pathOf("art.png"));
        const QString image = "{'type': 'image', 'image': 'art.png'}, ";
        editor.open(image + "{'type': 'sun', 'haze': 0.1}");
        editor.keys("O");
        QVERIFY(std::abs(qRed(editor.picture().pixel(100, 100)) - toSrgb(0.1)) <= 1);
        editor.open(image + "{'type': 'sun', 'intensity': 9}", "'size': [640, 360], 'bake': {'range': '2'}");
        QCOMPARE(qRed(editor.picture().pixel(400, 100)), 120);
    }

    void ctrlERepeatsTheBakeThatTheSceneHolds() {
        EditorDriver editor;
        editor.open(flatLight(20, 20, 4) + box(200, 100, 30, 30),
                    "'size': [640, 360], 'bake': {'output': 'half.png', 'scale': 0.5}");
        editor.keys("Ctrl+E");
        QCOMPARE(QImage(editor.pathOf("half.png")).size(), QSize(320, 180));
        const QByteArray fromEditor = readFile(editor.pathOf("half.png"));
        QFile::remove(editor.pathOf("half.png"));
        QCOMPARE(QProcess::execute(GLOAM_PROGRAM, {"bake", editor.pathOf("scene.gloam")}), 0);
        QCOMPARE(readFile(editor.pathOf("half.png")), fromEditor);
    }

    void theArtIsBakedWithItsLightMultipliedIn() {
        EditorDriver editor;
        QImage art(640, 360, QImage::Format_RGB32);
        art.fill(QColor(200, 120, 60));
        art.save(editor.pathOf("art.png"));
        editor.open("{'type': 'image', 'image': 'art.png'}, {'type': 'point_light', 'position': [300, 150]}",
                    "'size': [640, 360], 'bake': {'output': 'lit.png', 'pass': 'art'}");
        editor.keys("Ctrl+E");
        const QImage light = baked(withSetting(editor.scene(), "pass", int(BakeOptions::Content::Light)));
        QVERIFY(largestDifference(QImage(editor.pathOf("lit.png")), multiplied(art, light)) <= 1);
    }
};

int main(int argc, char** argv) {
    return runOnVirtualDisplay<LightingKitTest>(argc, argv);
}

#include "lighting_kit_test.moc"

#include "effects/core/files.h"
#include "tests/support/editor_driver.h"

#include <QtWidgets>

using namespace gloam;
using namespace gloam::test;

class DrawingTest : public QObject {
    Q_OBJECT

    /// A pale floor, with a dark wall shaped like a square ring that has a speck on it.
    static QString writeArt(EditorDriver& editor) {
        QImage art(400, 300, QImage::Format_RGB32);
        art.fill(QColor(200, 190, 170));
        QPainter painter(&art);
        painter.fillRect(100, 80, 120, 100, QColor(40, 40, 60));
        painter.fillRect(100, 80, 120, 6, QColor(50, 52, 70));
        painter.fillRect(120, 100, 80, 60, QColor(200, 190, 170));
        painter.fillRect(105, 120, 3, 3, Qt::white);
        art.save(editor.pathOf("level.png"));
        return editor.pathOf("level.png");
    }

private Q_SLOTS:
    void init() { isolateFromUser(); }

    void drawUndoRedoSaveReopenAndBake() {
        EditorDriver editor;
        editor.keys("Ctrl+N");
        editor.settle();
        editor.keys("Ctrl+1");
        const QByteArray empty = editor.sceneBytes();

        editor.keys("R");
        editor.drag({300, 160}, {320, 200});
        editor.keys("C");
        editor.drag({200, 80}, {215, 80});
        editor.keys("P");
        for (const Vec2 corner : {Vec2{180, 260}, Vec2{220, 260}, Vec2{200, 290}, Vec2{181, 261}})
            editor.click(corner);
        editor.keys("L");
        editor.drag({200, 180}, {500, 180});
        QCOMPARE(editor.document().history().count(), 4);
        const QByteArray drawn = editor.sceneBytes();

        editor.keys("Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QCOMPARE(editor.sceneBytes(), empty);
        editor.keys("Ctrl+Shift+Z, Ctrl+Y, Ctrl+Y, Ctrl+Y");
        QCOMPARE(editor.sceneBytes(), drawn);

        chooseFile(editor.pathOf("my room"));
        editor.keys("Ctrl+S");
        QCOMPARE(readFile(editor.pathOf("my room.gloam")), drawn);
        editor.keys("Ctrl+N");
        chooseFile(editor.pathOf("my room.gloam"));
        editor.keys("Ctrl+O");
        QCOMPARE(editor.sceneBytes(), drawn);

        answerWith("Bake");
        editor.keys("Ctrl+B");
        const QImage light(editor.pathOf("my room_light.png"));
        QCOMPARE(light.size(), QSize(640, 360));
        const QColor ambient("#62668a");
        for (const QPoint shadowed : {QPoint(340, 180), QPoint(200, 50), QPoint(200, 310), QPoint(510, 100)})
            QCOMPARE(light.pixelColor(shadowed), ambient);
        const double falloff = std::pow(1 - distance({200, 180}, {100.5, 180.5}) / 300, 2);
        QCOMPARE(light.pixelColor(100, 180).red(), qRound(toSrgb(toLinear(Color::rgb(0x62668a))[0] + 1.2 * falloff)));
    }

    void aPolygonIsFinishedCorrectedOrCancelled() {
        EditorDriver editor;
        editor.open("");
        editor.keys("P");
        for (const Vec2 corner : {Vec2{100, 100}, Vec2{200, 100}, Vec2{300, 300}})
            editor.click(corner);
        editor.keys("Backspace");
        editor.keys("Return");
        QCOMPARE(editor.document().history().count(), 0);
        editor.click({203, 180}, Qt::ShiftModifier);
        editor.moveTo({50, 300});
        editor.keys("Return");
        QCOMPARE(editor.valueOf<Ring>(editor.selected(), "points"), (Ring{{0, 0}, {100, 0}, {100, 80}}));
        QCOMPARE(editor.document().history().undoText(), "Add polygon caster");

        for (const Vec2 corner : {Vec2{400, 100}, Vec2{500, 100}, Vec2{500, 200}})
            editor.click(corner);
        QCOMPARE(editor.scene().objectCount(), 2);
        editor.keys("Esc");
        QCOMPARE(editor.scene().objectCount(), 1);

        editor.click({400, 100});
        editor.click({500, 100});
        editor.doubleClick({500, 200});
        QCOMPARE(editor.valueOf<Ring>(editor.selected(), "points").size(), 3);
        QCOMPARE(editor.document().history().count(), 2);
    }

    void aPolygonIsKeptWhenTheUserMovesOn() {
        EditorDriver editor;
        editor.open("");
        for (const char* next : {"R", "Ctrl+S"}) {
            editor.keys("P");
            for (const Vec2 corner : {Vec2{100, 100}, Vec2{200, 100}, Vec2{200, 200}})
                editor.click(corner);
            editor.keys(next);
        }
        QCOMPARE(readFile(editor.pathOf("scene.gloam")).count("polygon_caster"), 2);
        editor.keys("L");
        editor.doubleClick({400, 100});
        QCOMPARE(editor.scene().objectCount(), 3);
    }

    void escapeCancelsEveryDrag() {
        EditorDriver editor;
        editor.open(box(100, 100, 50, 50));
        const QByteArray before = editor.sceneBytes();
        for (const char* tool : {"L", "C", "R", "V"}) {
            editor.keys(tool);
            editor.press({120, 120});
            editor.moveTo({220, 200});
            QVERIFY(editor.sceneBytes() != before);
            editor.keys("Esc");
            editor.release({240, 220});
            QCOMPARE(editor.sceneBytes(), before);
        }
        QCOMPARE(editor.document().history().count(), 0);
    }

    void drawingSnapsAndCtrlInvertsIt() {
        EditorDriver editor;
        editor.open(box(301.5, 201.25, 20, 20));
        editor.keys("G, R");
        editor.drag({35, 45}, {93, 66});
        QCOMPARE(editor.selected().position, (Vec2{32, 48}));
        QCOMPARE(editor.valueOf<Ring>(editor.selected(), "points")[2], (Vec2{64, 16}));
        editor.drag({135, 145}, {193, 166}, Qt::ControlModifier);
        QCOMPARE(editor.selected().position, (Vec2{135, 145}));
        editor.drag({323, 223}, {400, 300});
        QCOMPARE(editor.selected().position, (Vec2{321.5, 221.25}));

        editor.keys("L");
        editor.click({409, 57});
        QCOMPARE(editor.selected().position, (Vec2{408, 56}));
        editor.keys("Shift+S");
        editor.click({509, 57});
        QCOMPARE(editor.selected().position, (Vec2{509, 57}));
        editor.click({559, 57}, Qt::ControlModifier);
        QCOMPARE(editor.selected().position, (Vec2{560, 56}));
    }

    void aNewLampLooksLikeTheSelectedOne() {
        EditorDriver editor;
        editor.open(
            "{'type': 'point_light', 'position': [50, 50], 'color': '#00ff00', 'radius': 77, 'name': 'Point light 4'}");
        editor.click({50, 50});
        editor.keys("L");
        editor.click({300, 200});
        QCOMPARE(editor.valueOf<Color>(editor.selected(), "color"), Color::rgb(0x00ff00));
        QCOMPARE(editor.valueOf<double>(editor.selected(), "radius"), 77);
        QCOMPARE(editor.selected().name, "Point light 5");
    }

    void droppedImagesBecomeTheLevelArtOrSprites() {
        EditorDriver editor;
        editor.open("");
        const QString art = writeArt(editor);
        editor.dropFiles({art}, {300, 100});
        QCOMPARE(editor.scene().settings().size, (Vec2{400, 300}));

        QFile::copy(":/examples/crypt/art/pillar.png", editor.pathOf("pillar.png"));
        const Vec2 half = toVec2(QImage(editor.pathOf("pillar.png")).size()) / 2;
        chooseFromMenu("Add as sprite caster");
        editor.dropFiles({editor.pathOf("pillar.png")}, {300, 100});
        QCOMPARE(editor.selected().kind->key, "sprite_caster");
        QVERIFY(distance(editor.selected().position + half, {300, 100}) < 1.5);
        chooseFromMenu("Add as art");
        editor.dropFiles({editor.pathOf("pillar.png")}, {50, 100});
        QCOMPARE(editor.selected().kind->key, "image");

        writeFile(editor.pathOf("broken.png"), "not a picture");
        QString message;
        chooseFromMenu("Add as art");
        answerWith("OK", &message);
        editor.dropFiles({editor.pathOf("broken.png")}, {50, 100});
        QVERIFY(message.contains("broken.png cannot be read"));
        QCOMPARE(editor.scene().objectCount(), 3);
    }

    void theImageToolsStampWhatWasChosen() {
        EditorDriver editor;
        editor.open(flatLight(10, 10, 2));
        const QString art = writeArt(editor);
        for (const auto& [shortcut, kind] : {std::pair("S", "sprite_caster"), std::pair("I", "image")}) {
            chooseFile(art);
            editor.keys(shortcut);
            editor.click({300, 200});
            editor.click({400, 200});
            QCOMPARE(editor.selected().kind->key, kind);
            QCOMPARE(editor.selected().position, (Vec2{200, 50}));
        }
        QCOMPARE(editor.scene().objectCount(), 5);
    }

    void theWandOutlinesARegionOfTheArt() {
        EditorDriver editor;
        QVERIFY(editor.window().session().open(writeArt(editor)));
        editor.settle();
        editor.keys("W");
        editor.click({110, 150});
        const Shape& shape = editor.document().frame().find(editor.selected().id)->occluders.at(0).shape;
        QCOMPARE(shape.size(), 2);
        QCOMPARE(boundsOf(shape), (Rect{{100, 80}, {220, 180}}));
        QCOMPARE(signedArea(shape[0]) + signedArea(shape[1]), 120 * 100 - 80 * 60);
    }

    void aLongBakeShowsProgressAndCanBeCancelled() {
        EditorDriver editor;
        editor.open(flatLight(0, 0, 5, 90000), "'size': [65536, 65536]");
        writeFile(editor.pathOf("scene_light.png"), "earlier");
        answerWith("Bake");
        answerWith("Replace");
        whenOpen([](QWidget* top) {
            const auto* dialog = qobject_cast<QProgressDialog*>(top);
            if (!dialog || dialog->value() <= 0)
                return false;
            QTest::mouseClick(top->findChild<QPushButton*>(), Qt::LeftButton);
            return true;
        });
        editor.keys("Ctrl+B");
        QCOMPARE(readFile(editor.pathOf("scene_light.png")), "earlier");
    }
};

int main(int argc, char** argv) {
    return runOnVirtualDisplay<DrawingTest>(argc, argv);
}

#include "drawing_test.moc"

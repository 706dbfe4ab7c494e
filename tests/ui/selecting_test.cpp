#include "tests/support/editor_driver.h"

#include <QtWidgets>

using namespace gloam;
using namespace gloam::test;

class SelectingTest : public QObject {
    Q_OBJECT

    static QString objects() {
        return "{'type': 'image', 'id': 'floor', 'image': ':/examples/crypt/art/floor.png'}," +
               box(100, 100, 100, 60, ", 'id': 'a'") + box(150, 120, 100, 100, ", 'id': 'b'") +
               box(500, 20, 40, 40, ", 'id': 'locked', 'locked': true") +
               "{'type': 'circle_caster', 'id': 'c', 'position': [400, 280], 'radius': 30},"
               "{'type': 'point_light', 'id': 'lamp', 'position': [400, 120], 'radius': 90, 'source_radius': 4},";
    }

    static Rect boundsOf(EditorDriver& editor, const char* id) {
        const Rect bounds = editor.document().frame().find(Id(id))->occluders.at(0).bounds;
        return {roundedTo(bounds.min, 0.001), roundedTo(bounds.max, 0.001)};
    }

private Q_SLOTS:
    void init() { isolateFromUser(); }

    void clickShiftAndBoxSelect() {
        EditorDriver editor;
        editor.open(objects());
        editor.click({110, 140});
        QCOMPARE(editor.selection(), "a");
        editor.click({402, 122}, Qt::ShiftModifier);
        QCOMPARE(editor.selection(), "a lamp");
        editor.click({120, 140}, Qt::ShiftModifier);
        QCOMPARE(editor.selection(), "lamp");
        editor.click({520, 40});
        QCOMPARE(editor.selection(), "");
        editor.drag({230, 10}, {630, 200});
        QCOMPARE(editor.selection(), "b lamp");
        editor.drag({460, 340}, {410, 290}, Qt::ShiftModifier);
        QCOMPARE(editor.selection(), "b c lamp");
        editor.keys("Esc");
        QCOMPARE(editor.selection(), "");
        QCOMPARE(editor.document().history().count(), 0);
    }

    void clicksCycleThroughOverlapsAndTheChosenOneMoves() {
        EditorDriver editor;
        editor.open(objects());
        for (const char* expected : {"b", "a", "b", "a"}) {
            editor.click({175, 138});
            QCOMPARE(editor.selection(), expected);
        }
        editor.drag({175, 138}, {195, 108});
        QCOMPARE(editor.valueOf<Vec2>("a", "position"), (Vec2{120, 70}));
        QCOMPARE(editor.valueOf<Vec2>("b", "position"), (Vec2{150, 120}));
    }

    void artIsPickedOnlyOnPurpose() {
        EditorDriver editor;
        editor.open(objects());
        editor.click({50, 300});
        editor.drag({50, 300}, {80, 330});
        QCOMPARE(editor.selection(), "");
        editor.doubleClick({50, 300});
        QCOMPARE(editor.selection(), "floor");
        editor.drag({50, 300}, {80, 330});
        QCOMPARE(editor.valueOf<Vec2>("floor", "position"), (Vec2{30, 30}));
        editor.click({80, 300});
        QCOMPARE(editor.selection(), "");
    }

    void nudgesAreOneStep() {
        EditorDriver editor;
        editor.open(objects());
        editor.click({110, 140});
        editor.keys("Right, Right, Up, Shift+Down");
        QCOMPARE(editor.valueOf<Vec2>("a", "position"), (Vec2{102, 115}));
        QCOMPARE(editor.document().history().count(), 1);
    }

    void handlesScaleAndRotateOneObject() {
        EditorDriver editor;
        editor.open(objects());
        editor.click({110, 140});
        editor.drag({88, 130}, {38, 100});
        QCOMPARE(boundsOf(editor, "a"), (Rect{{50, 100}, {200, 160}}));
        editor.drag({38, 88}, {113, 100});
        QCOMPARE(boundsOf(editor, "a"), (Rect{{125, 130}, {200, 160}}));
        editor.keys("Ctrl+Z, Ctrl+Z");

        editor.drag({150, 66}, {60, 133}, Qt::ShiftModifier);
        QCOMPARE(editor.valueOf<double>("a", "rotation"), -90);
        QCOMPARE(boundsOf(editor, "a"), (Rect{{120, 80}, {180, 180}}));
        QCOMPARE(editor.document().history().undoText(), "Rotate");
    }

    void handlesScaleAndRotateManyTogether() {
        EditorDriver editor;
        editor.open(objects());
        editor.drag({90, 90}, {260, 230});
        editor.drag({262, 232}, {412, 352});
        QCOMPARE(boundsOf(editor, "a"), (Rect{{100, 100}, {300, 220}}));
        QCOMPARE(boundsOf(editor, "b"), (Rect{{200, 140}, {400, 340}}));
        editor.keys("Ctrl+Z");
        editor.drag({175, 66}, {175, 300});
        QCOMPARE(boundsOf(editor, "a"), (Rect{{150, 160}, {250, 220}}));
        QCOMPARE(boundsOf(editor, "b"), (Rect{{100, 100}, {200, 200}}));
    }

    void radiiHaveHandles() {
        EditorDriver editor;
        editor.open(objects());
        editor.click({400, 120});
        editor.drag({400, 30}, {400, 10});
        QCOMPARE(editor.valueOf<double>("lamp", "radius"), 110);
        editor.drag({414, 134}, {421, 141});
        QCOMPARE(editor.valueOf<double>("lamp", "source_radius"), 14);
        editor.click({400, 280});
        editor.drag({430, 280}, {420, 280});
        QCOMPARE(editor.valueOf<double>("c", "radius"), 20);
    }

    void verticesAreMovedInsertedAndDeleted() {
        EditorDriver editor;
        editor.open(objects());
        const auto points = [&] { return editor.valueOf<Ring>("a", "points"); };
        editor.click({110, 140});
        editor.drag({100, 100}, {80, 70});
        QCOMPARE(points(), (Ring{{-20, -30}, {100, 0}, {100, 60}, {0, 60}}));
        editor.drag({200, 130}, {248, 122});
        QCOMPARE(points()[2], (Vec2{150, 20})); // Snapped to the other box's corner.
        editor.doubleClick({120, 161});
        QCOMPARE(points().size(), 6);
        QCOMPARE(points()[4], (Vec2{20, 60}));

        editor.keys("Del");
        editor.click({80, 70});
        editor.keys("Del");
        QCOMPARE(points(), (Ring{{100, 0}, {150, 20}, {100, 60}, {0, 60}}));
        editor.keys("Del");
        QVERIFY(!editor.scene().find(Id("a")));
    }

    void altDragAndDuplicateMakeCopies() {
        EditorDriver editor;
        editor.open(objects());
        editor.drag({400, 280}, {500, 290}, Qt::AltModifier);
        QCOMPARE(editor.valueOf<Vec2>("c", "position"), (Vec2{400, 280}));
        QCOMPARE(editor.selected().position, (Vec2{500, 290}));
        editor.keys("Ctrl+D");
        QCOMPARE(editor.selected().position, (Vec2{516, 306}));
        QCOMPARE(editor.scene().objectCount(), 8);
        QCOMPARE(editor.document().history().count(), 2);
    }

    void copyAndPasteWorkBetweenWindows() {
        EditorDriver first;
        first.open(objects() + "{'type': 'sprite_caster', 'id': 's', 'image': 'tree.png', 'position': [20, 250]}");
        first.click({40, 270});
        first.keys("Ctrl+X");
        QVERIFY(!first.scene().find(Id("s")));

        EditorDriver second;
        second.open("");
        second.moveTo({300, 100});
        second.keys("Ctrl+V");
        QCOMPARE(second.selected().position, (Vec2{268, 68}));
        QCOMPARE(second.valueOf<ImagePath>(second.selected(), "image").path, first.pathOf("tree.png"));
        second.keys("Ctrl+Shift+V");
        QCOMPARE(second.selected().position, (Vec2{20, 250}));

        QGuiApplication::clipboard()->setText("some words");
        second.keys("Ctrl+V");
        QCOMPARE(second.scene().objectCount(), 2);
        QVERIFY(second.workspace().banner().isVisible());
    }

    void orderAlignAndGroupAreInTheMenus() {
        EditorDriver editor;
        editor.open(objects());
        editor.click({110, 140});
        editor.keys("Ctrl+Up");
        editor.click({50, 300});
        editor.click({175, 138});
        QCOMPARE(editor.selection(), "a");

        editor.click({400, 280}, Qt::ShiftModifier);
        editor.command("Align top");
        QCOMPARE(editor.valueOf<Vec2>("c", "position"), (Vec2{400, 130}));
        chooseFromMenu("Group");
        editor.press({110, 140}, {}, Qt::RightButton);
        editor.release({110, 140}, {}, Qt::RightButton);
        QTRY_COMPARE(editor.selected().kind->key, "group");
        editor.drag({110, 140}, {110, 40});
        QCOMPARE(boundsOf(editor, "c").center(), (Vec2{400, 30}));
    }
};

int main(int argc, char** argv) {
    return runOnVirtualDisplay<SelectingTest>(argc, argv);
}

#include "selecting_test.moc"

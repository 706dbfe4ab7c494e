#include "editor/inspector/number_box.h"
#include "editor/tools/walk_tool.h"
#include "tests/support/editor_driver.h"

#include <QtWidgets>

using namespace gloam;
using namespace gloam::test;

class TimelineTest : public QObject {
    Q_OBJECT

    static TimelineView& timeline(EditorDriver& editor) {
        editor.settle();
        return editor.workspace().timeline().view();
    }
    static int frameOf(EditorDriver& editor) { return editor.document().moment().frame; }
    static void scrubTo(EditorDriver& editor, int frame) {
        editor.click(timeline(editor).viewport(), {timeline(editor).pointAt(frame, 0).x(), 18});
    }

    static QString keysOf(EditorDriver& editor, const char* id) {
        QStringList tracks;
        for (const Track& track : editor.scene().find(Id(id))->tracks) {
            tracks.push_back(QString::fromUtf8(track.field->key));
            for (const Key& key : track.keys)
                tracks.back() += QString(" %1%2").arg(key.frame).arg(key.easing == Easing::Hold ? "h" : "");
        }
        return tracks.join(", ");
    }

    static QString keyedLamp() {
        return "{'type': 'point_light', 'id': 'a', 'keys': {'position': [[0, [100, 100]], [10, [200, 100]]], 'radius': "
               "[[10, 50], [30, 150]]}}";
    }

private Q_SLOTS:
    void init() { isolateFromUser(); }

    void propertiesAreKeyedFromTheInspectorOrAutomatically() {
        EditorDriver editor;
        editor.open("{'type': 'point_light', 'id': 'a', 'position': [100, 100]}");
        editor.click({100, 100});
        editor.click(editor.editorOf("key position"));
        QVERIFY(timeline(editor).isVisible());
        scrubTo(editor, 20);
        editor.drag({100, 100}, {300, 140});
        scrubTo(editor, 5);
        QCOMPARE(editor.valueOf<Vec2>("a", "position"), (Vec2{150, 110}));
        QCOMPARE(editor.editorOf("position")->findChild<NumberBox*>()->text(), "150");

        editor.keys("Shift+K");
        editor.click(editor.editorOf("color")->findChild<QLineEdit*>());
        editor.keys("Ctrl+A");
        editor.type("#ff0000");
        QCOMPARE(keysOf(editor, "a"), "position 0 20, color 0 5");
        editor.click(editor.editorOf("key color"));
        QCOMPARE(keysOf(editor, "a"), "position 0 20, color 0");
    }

    void keysAreSelectedMovedCopiedAndDeletedTogether() {
        EditorDriver editor;
        editor.open(keyedLamp());
        TimelineView& view = timeline(editor);
        editor.drag(view.viewport(), view.pointAt(7, 0), view.pointAt(13, 1));
        editor.drag(view.viewport(), view.pointAt(10, 0), view.pointAt(14, 0));
        QCOMPARE(keysOf(editor, "a"), "position 0 14, radius 14 30");
        QCOMPARE(editor.document().history().count(), 1);

        editor.drag(view.viewport(), view.pointAt(14, 0), view.pointAt(22, 0), false);
        editor.keys("Esc");
        editor.release({});
        editor.click(view.viewport(), view.pointAt(30, 1), Qt::ShiftModifier);
        editor.keys("Ctrl+C");
        scrubTo(editor, 40);
        editor.keys("Ctrl+V");
        QCOMPARE(keysOf(editor, "a"), "position 0 14 40, radius 14 30 40 56");

        chooseFromMenu("Hold");
        editor.click(view.viewport(), view.pointAt(40, 0), {}, Qt::RightButton);
        QTRY_COMPARE(keysOf(editor, "a"), "position 0 14 40h, radius 14 30 40h 56h");
        editor.keys("Del");
        QCOMPARE(keysOf(editor, "a"), "position 0 14, radius 14 30");
    }

    void aTapOfSpacePlaysTheLoopRegionAtTheChosenSpeed() {
        EditorDriver editor;
        editor.open(keyedLamp());
        TimelineView& view = timeline(editor);
        editor.drag(view.viewport(), {view.pointAt(4, 0).x(), 3}, {view.pointAt(9, 0).x(), 3});
        QList<int> shown;
        connect(&editor.document(), &Document::momentChanged, this, [&] { shown.push_back(frameOf(editor)); });
        editor.window().findChild<QComboBox*>("speed")->setCurrentText("0.5×");
        editor.click({500, 300});
        QElapsedTimer clock;
        clock.start();
        editor.keys("Space");
        QTRY_VERIFY(!std::ranges::is_sorted(shown));
        QVERIFY(clock.elapsed() >= 6 * 1000 / 15); // A slow machine can only make it longer.
        editor.keys("Space");
        QVERIFY(!editor.workspace().playback().isPlaying());
        QVERIFY(std::ranges::min(shown) == 4 && std::ranges::max(shown) <= 9);
        QCOMPARE(editor.document().history().count(), 0);
    }

    void playingSeekingAndSteppingBackGiveTheSamePixels() {
        EditorDriver editor;
        QVERIFY(editor.window().session().open(":/examples/windy_gap/windy_gap.gloam"));
        editor.settle();
        const QImage start = editor.picture();
        Playback& playback = editor.workspace().playback();
        playback.setLoops(false);
        playback.setRegion({{0, 33}});
        editor.keys("Space");
        QTRY_VERIFY(frameOf(editor) == 33 && !playback.isPlaying());
        const QImage played = editor.picture();
        QVERIFY(played != start);

        scrubTo(editor, 3);
        editor.settle();
        scrubTo(editor, 33);
        QCOMPARE(editor.picture(), played);
        scrubTo(editor, 37);
        for (int i = 0; i < 4; ++i) {
            QVERIFY(editor.picture() != played);
            editor.keys(",");
        }
        QCOMPARE(editor.picture(), played);
    }

    void anEditShowsAtOnceWhilePausedOrPlaying() {
        EditorDriver editor;
        editor.open(flatLight(100, 180, 2) + box(300, 160, 20, 40, ", 'id': 'wall'") + keyedLamp());
        for (const double y : {80.0, 280.0}) {
            const Vec2 grip = editor.scene().find(Id("wall"))->position + Vec2{10, 20};
            editor.drag(grip, {310, y == 80 ? 130.0 : 230.0});
            QCOMPARE(editor.picture().pixelColor(520, int(y)).red(), 0x40);
            if (y == 80)
                editor.keys("Space");
        }
        QVERIFY(editor.workspace().playback().isPlaying());
        QCOMPARE(keysOf(editor, "a"), "position 0 10, radius 10 30");
    }

    void aWindyGapIsBuiltWithTheMouseAndPreviewed() {
        EditorDriver editor;
        editor.open("", "'size': [640, 360], 'ambient': '#ffffff'");
        editor.keys("J");
        editor.drag({100, 300}, {300, 300});
        const Id pad = editor.selected().id;
        editor.keys("M");
        editor.click({260, 140});
        const Id island = editor.selected().id;
        editor.keys("Z");
        editor.drag({250, 260}, {280, 340});
        editor.drag({270, 330}, {262, 143});
        QCOMPARE(editor.valueOf<Id>(editor.selected(), "marker"), island);
        QCOMPARE(editor.scene().objectCount(), 4);
        QCOMPARE(editor.document().history().count(), 4);

        editor.keys("V");
        const QByteArray built = editor.sceneBytes();
        editor.click({100, 300});
        QVERIFY(editor.workspace().playback().isPlaying());
        QTRY_VERIFY(!editor.workspace().playback().isPlaying());
        QCOMPARE(editor.document().animator().stage().party.at(0).place, (JumpPose{{260, 140}}));
        QCOMPARE(editor.document().animator().performances().at(0).cutscene.controlFrame, 24);
        QCOMPARE(timeline(editor).rows().size(), 3);
        QCOMPARE(editor.sceneBytes(), built);

        // The leader is drawn 42 px above its ground position, where otherwise there is only its arc.
        scrubTo(editor, 16);
        const QRect body(254, 220 - 42 - 20, 3, 16);
        QVERIFY(darkest(editor.picture(), body) < 60);
        editor.click(editor.editorOf("fire"));
        QCOMPARE(editor.document().animator().performances().at(0).startFrame, 16);
        QVERIFY(darkest(editor.picture(), body) > 150);
        editor.click({600, 30});
        QCOMPARE(editor.document().animator().performances().at(0).cutscene.launcher, pad);
    }

    void aLinkIsDraggedByItsKnobAndThePartyIsPlaced() {
        EditorDriver editor;
        editor.open("{'type': 'jump_pad', 'id': 'pad', 'position': [100, 200]}, {'type': 'jump_marker', 'id': 'm', "
                    "'position': [400, 100]}");
        editor.click({100, 200});
        editor.drag({117, 200}, {402, 101});
        QCOMPARE(editor.valueOf<Id>("pad", "marker").text(), "m");

        editor.keys("A");
        editor.click({100, 220});
        editor.click({100, 300});
        editor.drag({100, 300}, {60, 310});
        QCOMPARE(editor.scene().settings().memberStarts(),
                 (std::vector<std::optional<Vec2>>{Vec2{100, 220}, Vec2{60, 310}, std::nullopt}));
        editor.press({60, 310}, {}, Qt::RightButton);
        editor.release({60, 310}, {}, Qt::RightButton);
        QVERIFY(!editor.scene().settings().member(1).isPlaced);

        editor.click(editor.editorOf("members")->findChild<QWidget*>("lantern"), {6, 8});
        QVERIFY(editor.document().frame().has(Part::Lights));
    }

    void anObjectIsMadeToFollowInTheInspector() {
        EditorDriver editor;
        editor.open(keyedLamp() + ", {'type': 'circle_caster', 'id': 'c', 'position': [400, 300]}");
        editor.click({400, 300});
        auto* box = editor.editorOf("follow")->findChild<QComboBox*>();
        box->showPopup();
        QTest::keyClick(box->view(), Qt::Key_End);
        QTest::keyClick(box->view(), Qt::Key_Return);
        scrubTo(editor, 5);
        QCOMPARE(editor.valueOf<Vec2>("c", "position"), (Vec2{150, 100}));
    }

    void walkModeLosesAndReturnsControlAndChangesNothing() {
        EditorDriver editor;
        editor.open("{'type': 'jump_marker', 'id': 'm', 'position': [300, 200]}, {'type': 'jump_pad', 'position': "
                    "[100, 200], 'marker': 'm'}," +
                        box(340, 0, 10, 360),
                    "'size': [640, 360], 'party': {'jump_frames': 30}");
        const QByteArray before = editor.sceneBytes();
        const auto leader = [&] { return editor.document().animator().stage().party.at(0).place; };
        QWindow* window = editor.window().windowHandle();
        editor.keys("K");
        const auto& tool = dynamic_cast<const WalkTool&>(editor.workspace().tools().current());
        QTest::keyPress(window, Qt::Key_D);
        QTRY_VERIFY(!tool.hasControl());
        QTest::keyPress(window, Qt::Key_Up);
        QTRY_VERIFY(leader().height > 20);
        QCOMPARE(leader().ground.y, 200);
        QTest::keyRelease(window, Qt::Key_Up);
        QTRY_VERIFY(tool.hasControl() && leader().ground.x > 333);
        QTest::qWait(300);
        QVERIFY(leader().ground.x < 340);
        QTest::keyRelease(window, Qt::Key_D);

        editor.keys("Esc");
        QVERIFY(editor.document().animator().stage().party.empty());
        QCOMPARE(editor.sceneBytes(), before);
        QCOMPARE(editor.document().history().count(), 0);
    }
};

int main(int argc, char** argv) {
    return runOnVirtualDisplay<TimelineTest>(argc, argv);
}

#include "timeline_test.moc"

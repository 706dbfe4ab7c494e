#include "editor/dialogs/flipbook_dialog.h"
#include "effects/core/files.h"
#include "effects/document/edits.h"
#include "effects/document/presets.h"
#include "tests/support/editor_driver.h"
#include "tests/support/pictures.h"
#include "tests/support/scenes.h"
#include "tests/support/virtual_display.h"

#include <QtWidgets>

using namespace gloam;
using namespace gloam::test;

class EffectToolsTest : public QObject {
    Q_OBJECT

    static void choosePreset(EditorDriver& editor, const QString& name) {
        editor.keys("X");
        auto* list = editor.workspace().presets().findChild<QListWidget*>();
        editor.workspace().presets().findChild<QLineEdit*>()->setText(name);
        QTest::qWait(20);
        editor.click(list->viewport(), list->visualItemRect(list->findItems(name, Qt::MatchExactly).at(0)).center());
    }

    /// Exports with the dialog as it stands, once its preview has come.
    static void exportFlipbook(EditorDriver& editor, const std::function<void(FlipbookPreview&)>& look = {}) {
        whenOpen([look](QWidget* widget) {
            auto* dialog = qobject_cast<FlipbookDialog*>(widget);
            if (!dialog || dialog->isBusy())
                return false;
            if (look)
                look(*dialog->findChild<FlipbookPreview*>());
            dialog->accept();
            return true;
        });
        editor.keys("Ctrl+Shift+F");
        editor.activate();
    }

private Q_SLOTS:
    void init() {
        isolateFromUser();
        QDir(presetFolder()).removeRecursively();
    }

    void eachEffectShowsOnceItIsPlaced() {
        EditorDriver editor;
        editor.open(flatLight(20, 20, 4) + box(200, 100, 30, 30), "'size': [640, 360], 'ambient': '#202020'");
        editor.document().edit(
            "Dim", withField(editor.scene(), {Id("point_light-1")}, "intensity", [](const Value&) { return 0.5; }));
        editor.keys("O");
        const QImage before = editor.picture();
        for (const Kind* kind : allKinds()) {
            if (kind->family != Family::Effect)
                continue;
            const QList<QAction*> tools = editor.workspace().tools().effectActions();
            (*std::ranges::find(tools, kind->label, &QAction::iconText))->trigger();
            editor.click({320, 170});
            QCOMPARE(editor.selected().kind, kind);
            editor.keys("Esc, Esc");
            QVERIFY2(largestDifference(editor.picture(), before) > 12, kind->key.data());
            editor.keys("Ctrl+Z");
        }
    }

    void effectsAreDraggedOutAndHaveHandles() {
        EditorDriver editor;
        editor.open("");
        editor.keys("Y");
        editor.drag({100, 50}, {160, 200});
        QCOMPARE(editor.valueOf<Vec2>(editor.selected(), "end"), (Vec2{60, 150}));
        editor.keys("V");
        editor.drag({160, 200}, {60, 210});
        QCOMPARE(editor.valueOf<Vec2>(editor.selected(), "end"), (Vec2{-40, 160}));

        editor.keys("Shift+W");
        editor.drag({300, 100}, {500, 200});
        editor.keys("V");
        editor.drag({500, 200}, {540, 260});
        QCOMPARE(editor.valueOf<Vec2>(editor.selected(), "area"), (Vec2{240, 160}));
        QCOMPARE(editor.selected().position, (Vec2{420, 180}));

        editor.keys("E");
        editor.drag({200, 300}, {260, 300});
        QCOMPARE(editor.valueOf<double>(editor.selected(), "direction"), 0);
        editor.keys("V");
        editor.drag({264, 300}, {150, 250});
        QCOMPARE(editor.valueOf<double>(editor.selected(), "direction"), -135);
        const int seed = editor.valueOf<int>(editor.selected(), "seed");
        editor.editorOf("seed")->findChild<QToolButton*>()->click();
        QVERIFY(editor.valueOf<int>(editor.selected(), "seed") != seed);
    }

    void theViewportShowsWhatIsRendered() {
        EditorDriver editor;
        editor.window().session().open(":/examples/storm_at_sea/storm_at_sea.gloam");
        editor.keys("Ctrl+1, O");
        editor.workspace().playback().seek(3);
        QVERIFY(largestDifference(editor.picture(), pictureOf(editor.document().storedScene(), 3)) <= 3);
    }

    void aPresetIsOneStepAndEachHasItsOwnSeed() {
        EditorDriver editor;
        editor.open("");
        choosePreset(editor, "Torch");
        editor.click({100, 100});
        editor.click({200, 100});
        QCOMPARE(editor.selected().name, "Torch 2");
        QCOMPARE(editor.selected().position, (Vec2{200, 100}));
        QSet<int> seeds;
        editor.scene().forEach([&](const Object& object) {
            if (object.name == "Flame" || object.name == "Light")
                seeds.insert(editor.valueOf<int>(object, "seed"));
        });
        QVERIFY(seeds.size() >= 3);
        editor.keys("Esc, Esc");
        editor.drag({100, 100}, {120, 130});
        QCOMPARE(editor.selected().name, "Torch 1");
        QCOMPARE(editor.selected().position, (Vec2{120, 130}));
        editor.click({120, 130});
        QCOMPARE(editor.selected().kind->key, "emitter");
        editor.keys("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QCOMPARE(editor.scene().objectCount(), 0);
        QTRY_VERIFY_WITH_TIMEOUT(!editor.workspace().presets().isBusy(), 30'000);
        QTest::qWait(20);
        const QImage thumbnail = editor.workspace()
                                     .presets()
                                     .findChild<QListWidget*>()
                                     ->findItems("Torch", Qt::MatchExactly)
                                     .at(0)
                                     ->icon()
                                     .pixmap(88)
                                     .toImage();
        QCOMPARE(brightest(thumbnail, thumbnail.rect()), 255);
    }

    void aUsersPresetBringsItsSpriteAlong() {
        {
            EditorDriver editor;
            QImage(":/party/mage.png").save(editor.pathOf("spark.png"));
            editor.open("{'type': 'emitter', 'position': [300, 200], 'sprite': 'spark.png', 'rate': 7}");
            editor.keys("Ctrl+A");
            whenOpen([](QWidget* widget) {
                auto* dialog = qobject_cast<QInputDialog*>(widget);
                return dialog && (dialog->setTextValue("My sparks é"), dialog->accept(), true);
            });
            editor.command("Save as a preset…");
        }
        EditorDriver editor;
        editor.open("");
        choosePreset(editor, "My sparks é");
        editor.click({50, 60});
        QCOMPARE(editor.valueOf<double>(editor.selected(), "rate"), 7);
        QCOMPARE(editor.selected().position, (Vec2{50, 60}));
        editor.keys("Ctrl+S");
        QVERIFY(readFile(editor.pathOf("scene.gloam")).contains("\"sprite\": \"scene_art/spark.png\""));
        QVERIFY(!QImage(editor.pathOf("scene_art/spark.png")).isNull());
        QVERIFY(!errorOf([] { presetPathFor("../outside"); }).isEmpty());
    }

    void theSheetIsThePreviewWhateverTheEditorShows() {
        EditorDriver editor;
        editor.open(
            "{'type': 'emitter', 'id': 'a', 'position': [300, 200], 'size': 30, 'opacity': 0.4, 'tint': '#4060a0'}, "
            "{'type': 'emitter', 'id': 'b', 'position': [300, 200], 'blend': 'additive', 'tint': '#ff8020'}",
            "'size': [640, 360], 'flipbook': {'output': 'out.png', 'objects': ['a', 'b'], 'alpha': 'premultiplied', "
            "'trim': true, 'frames': 6}");
        std::vector<std::pair<int, QImage>> previewed;
        exportFlipbook(editor, [&](const FlipbookPreview& preview) {
            for (const Color backdrop : preview.backdrops())
                previewed.emplace_back(backdrop.red, preview.picture(0, backdrop));
        });
        QCOMPARE(previewed.size(), 3);
        const QImage sheet(editor.pathOf("out.png"));
        for (const auto& [grey, picture] : previewed)
            for (int y = 0; y < picture.height(); ++y)
                for (int x = 0; x < picture.width(); ++x)
                    for (const auto channel : {&Color::red, &Color::green, &Color::blue}) {
                        const QRgb pixel = sheet.pixel(x, y);
                        const double laid =
                            std::min(255.0, Color::rgb(pixel).*channel + grey * (1 - qAlpha(pixel) / 255.0));
                        QVERIFY(std::abs(laid - Color::rgb(picture.pixel(x, y)).*channel) <= 2);
                    }

        const QByteArray first = readFile(editor.pathOf("out.png"));
        QFile::remove(editor.pathOf("out.png"));
        editor.workspace().playback().seek(41);
        editor.document().select({Id("b")});
        editor.keys("Ctrl+=, Ctrl+=, /");
        exportFlipbook(editor);
        QVERIFY(readFile(editor.pathOf("out.png")) == first);
        QCOMPARE(
            QProcess::execute(GLOAM_PROGRAM, {"render", editor.pathOf("scene.gloam"), "--flipbook", "--threads", "1"}),
            0);
        QVERIFY(readFile(editor.pathOf("out.png")) == first);
    }
};

int main(int argc, char** argv) {
    return runOnVirtualDisplay<EffectToolsTest>(argc, argv);
}
#include "effect_tools_test.moc"

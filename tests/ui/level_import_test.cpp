#include "editor/import/level_dialog.h"
#include "editor/import/level_preview.h"
#include "effects/core/files.h"
#include "effects/document/edits.h"
#include "tests/support/editor_driver.h"
#include "tests/support/level_files.h"
#include "tests/support/scenes.h"
#include "tests/support/virtual_display.h"

#include <QtWidgets>

using namespace gloam;
using namespace gloam::test;

class LevelImportTest : public QObject {
    Q_OBJECT

    LevelFolder folder_;

    /// Floor, with a column of another tile.
    QString writeMap(int wallColumn, int torchX) const {
        std::vector<std::uint32_t> tiles(200, 1);
        for (int row = 0; row < 10; ++row)
            tiles[row * 20 + wallColumn] = 11;
        return folder_.write(
            "map.tmx",
            LevelFolder::tmx(
                20, 10,
                LevelFolder::csvLayer("Ground", 20, tiles) +
                    QString("<objectgroup><object id='1' type='Lamp' x='%1' y='80'/></objectgroup>").arg(torchX)));
    }

    static void inTheDialog(const std::function<void(LevelDialog&)>& act) {
        whenOpen([act](QWidget* widget) {
            auto* dialog = qobject_cast<LevelDialog*>(widget);
            if (!dialog)
                return false;
            act(*dialog);
            dialog->accept();
            return true;
        });
    }

private Q_SLOTS:
    void init() { isolateFromUser(); }

    void aDroppedLevelGetsItsWallsFromAClickAndStaysLinked() {
        EditorDriver editor;
        editor.open("");
        inTheDialog([](LevelDialog& dialog) {
            auto* preview = dialog.findChild<LevelPreview*>();
            dialog.findChildren<QRadioButton*>().last()->click();
            QTest::mouseClick(preview, Qt::LeftButton, {}, preview->toWidget({168, 40}).toPoint());
        });
        editor.dropFiles({writeMap(10, 100)}, {50, 50});
        QTRY_COMPARE(editor.scene().settings().size, (Vec2{320, 160}));
        const int ambient = editor.scene().settings().ambient.red;
        QCOMPARE(qRed(baked(editor.scene()).pixel(190, 80)), ambient);

        editor.document().edit(
            "Widen", withField(editor.scene(), {Id("level/1")}, "radius", [](const Value&) { return 300.0; }));
        QVERIFY(editor.window().session().saveTo(editor.pathOf("linked.gloam")));
        writeMap(15, 120);
        QTRY_COMPARE(editor.scene().find(Id("level/1"))->position, (Vec2{120, 80}));
        QCOMPARE(editor.valueOf<double>("level/1", "radius"), 300);
        QVERIFY(qRed(baked(editor.scene()).pixel(190, 80)) > ambient + 30);
        QVERIFY(!editor.window().session().isModified());

        editor.document().history().undo();
        QTRY_COMPARE(editor.scene().find(Id("level/1"))->position, (Vec2{120, 80}));
        QCOMPARE(editor.valueOf<double>("level/1", "radius"), 200);

        inTheDialog([](LevelDialog& dialog) {
            auto* sources = dialog.findChild<QListWidget*>();
            sources->item(sources->count() - 1)->setCheckState(Qt::Unchecked);
        });
        editor.activate();
        editor.keys("Shift+L");
        QTRY_VERIFY(!editor.document().frame().has(Part::Occluders));
        editor.document().history().undo();
        QTRY_VERIFY(editor.document().frame().has(Part::Occluders));
    }

    void aDamagedLevelIsNamedAndTheSceneStays() {
        EditorDriver editor;
        editor.open(flatLight(1, 1, 1));
        whenOpen([](QWidget* widget) {
            auto* box = qobject_cast<QMessageBox*>(widget);
            return box && box->text().contains("gone.tsx") && box->close();
        });
        QVERIFY(!editor.window().session().open(folder_.write(
            "bad.tmx",
            "<map width='1' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' source='gone.tsx'/></map>")));
        QCOMPARE(editor.scene().objectCount(), 1);
    }
};

int main(int argc, char** argv) {
    return runOnVirtualDisplay<LevelImportTest>(argc, argv);
}
#include "level_import_test.moc"

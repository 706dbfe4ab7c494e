#include "effects/core/files.h"
#include "tests/support/editor_driver.h"

#include <QMessageBox>
#include <QPushButton>

using namespace gloam;
using namespace gloam::test;

class EngineDialogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { isolateFromUser(); }

    void theEditorWritesWhatTheCommandDoesAndNamesWhatIsLeftOut() {
        EditorDriver editor;
        editor.open(flatLight(20, 20, 4) + "{'type': 'bloom', 'name': 'Glare'}",
                    "'size': [640, 360], 'export': {'to': 'love', 'with_art': true}");
        QString told;
        answerWith("Export");
        whenOpen([&](QWidget* top) {
            auto* box = qobject_cast<QMessageBox*>(top);
            if (box) {
                told = box->text();
                QTest::mouseClick(box->defaultButton(), Qt::LeftButton);
            }
            return box != nullptr;
        });
        editor.keys("Ctrl+Shift+E");
        QVERIFY(told.contains("Glare"));
        QCOMPARE(QProcess::execute(GLOAM_PROGRAM, {"export", editor.pathOf("scene.gloam"), "-o", editor.pathOf("cli")}),
                 0);
        QCOMPARE(readFile(editor.pathOf("scene_love/scene.json")), readFile(editor.pathOf("cli/scene.json")));
    }
};

int main(int argc, char** argv) {
    return runOnVirtualDisplay<EngineDialogTest>(argc, argv);
}

#include "engine_dialog_test.moc"

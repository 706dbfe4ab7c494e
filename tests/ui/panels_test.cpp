#include "editor/inspector/number_box.h"
#include "editor/window/theme.h"
#include "effects/core/files.h"
#include "tests/support/editor_driver.h"
#include "tests/support/every_type_kind.h"

#include <QtWidgets>

using namespace gloam;
using namespace gloam::test;
using Zone = RowDelegate::Zone;

class PanelsTest : public QObject {
    Q_OBJECT

    static QString objects() {
        return "{'type': 'point_light', 'id': 'a', 'name': 'Torch', 'position': [100, 100], 'radius': 50},"
               "{'type': 'point_light', 'id': 'b', 'name': 'Candle', 'position': [200, 100], 'radius': 80},"
               "{'type': 'group', 'id': 'g', 'name': 'Walls', 'position': [10, 10]},"
               "{'type': 'circle_caster', 'id': 'c', 'name': 'Pillar', 'parent': 'g', 'position': [400, 200], "
               "'radius': 20},";
    }

    static NumberBox* boxOf(EditorDriver& editor, const QString& key, int axis = 0) {
        return editor.editorOf(key)->findChildren<NumberBox*>()[axis];
    }

    static QPoint rowPoint(EditorDriver& editor, const char* id, Zone zone = Zone::Name) {
        const QRect rect = editor.workspace().outliner().view().rectOf(Id(id), zone);
        return {rect.left() + 10, rect.center().y()};
    }

    static void clickRow(EditorDriver& editor, const char* id, Zone zone = Zone::Name,
                         Qt::KeyboardModifiers modifiers = {}) {
        editor.click(editor.workspace().outliner().view().viewport(), rowPoint(editor, id, zone), modifiers);
    }

    static QString rows(EditorDriver& editor) {
        const OutlinerModel& model = editor.workspace().outliner().view().rows();
        QString listed;
        for (int i = 0; i < model.rowCount(); ++i)
            listed += QString(model.row(i).depth, '>') + model.row(i).id.text();
        return listed;
    }

private Q_SLOTS:
    void init() { isolateFromUser(); }

    void numbersAreReadAsPeopleTypeThem() {
        for (const char* text : {"1.5", " 1,5 ", "1.5px", "1,50 PX", "+15e-1"})
            QCOMPARE(parseNumber(text, "px"), 1.5);
        for (const char* text : {"1,000", "", "nan", "1e999", "1.5.2", "ten"})
            QVERIFY2(!parseNumber(text, "px"), text);
    }

    void theInspectorEditsSeveralObjectsAtOnce() {
        EditorDriver editor;
        editor.open(objects());
        editor.drag({50, 50}, {500, 300});
        QVERIFY(!editor.editorOf("intensity"));
        QCOMPARE(boxOf(editor, "radius")->placeholderText(), "mixed");

        editor.drag(boxOf(editor, "radius"), {20, 10}, {50, 10});
        QCOMPARE(editor.valueOf<double>("a", "radius"), 60);
        QCOMPARE(editor.valueOf<double>("c", "radius"), 30);
        QCOMPARE(editor.document().history().count(), 1);

        editor.click(boxOf(editor, "position", 1));
        editor.type("150");
        QCOMPARE(editor.valueOf<Vec2>("a", "position"), (Vec2{100, 150}));
        QCOMPARE(editor.valueOf<Vec2>("b", "position"), (Vec2{200, 150}));
        editor.click(editor.editorOf("reset radius"));
        QCOMPARE(editor.valueOf<double>("a", "radius"), 200);
        QCOMPARE(editor.valueOf<double>("c", "radius"), 16);
        QVERIFY(!editor.editorOf("reset radius")->isVisible());
    }

    void typedValuesStayInRangeAndWithTheirObject() {
        EditorDriver editor;
        editor.open(objects());
        editor.click({100, 100});
        editor.click(boxOf(editor, "radius"));
        editor.type("-4");
        QCOMPARE(editor.valueOf<double>("a", "radius"), 0);
        editor.click(boxOf(editor, "radius"));
        editor.type("wide");
        QCOMPARE(boxOf(editor, "radius")->text(), "0");

        editor.click(boxOf(editor, "radius"));
        QTest::keyClick(editor.window().windowHandle(), '7');
        editor.click({200, 100});
        QCOMPARE(editor.valueOf<double>("a", "radius"), 7);
        QCOMPARE(editor.valueOf<double>("b", "radius"), 80);

        editor.drag(boxOf(editor, "radius"), {20, 10}, {50, 10}, false);
        QCOMPARE(editor.valueOf<double>("b", "radius"), 90);
        editor.keys("Esc");
        editor.release({0, 0});
        QCOMPARE(editor.valueOf<double>("b", "radius"), 80);
    }

    void scrollingPastAFieldNeverChangesIt() {
        EditorDriver editor;
        editor.open(objects());
        editor.click({100, 100});
        const QList<QWidget*> widgets = editor.editorOf("radius")->parentWidget()->findChildren<QWidget*>();
        for (QWidget* widget : widgets) {
            widget->setFocus();
            QWheelEvent event({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(widget, &event);
        }
        QVERIFY(widgets.size() > 30);
        QCOMPARE(editor.document().history().count(), 0);
    }

    void aColourShowsWhileItIsPickedAndCancelRestoresIt() {
        EditorDriver editor;
        editor.open(objects());
        for (const bool accepts : {false, true}) {
            editor.activate();
            editor.click(editor.editorOf("ambient")->findChild<QToolButton*>());
            auto* dialog = qobject_cast<QColorDialog*>(QApplication::activeModalWidget());
            QVERIFY(dialog);
            dialog->setCurrentColor(Qt::green);
            dialog->setCurrentColor(Qt::red);
            QCOMPARE(editor.scene().settings().ambient, Color::rgb(0xff0000));
            accepts ? dialog->accept() : dialog->reject();
            QCOMPARE(editor.scene().settings().ambient, Color::rgb(accepts ? 0xff0000 : 0x404040));
        }
        QCOMPARE(editor.document().history().count(), 1);
    }

    void aCurveIsDrawnWithTheMouse() {
        EditorDriver editor;
        editor.open(objects());
        editor.click({100, 100});
        QVERIFY(!editor.editorOf("falloff_curve")->isVisible());
        editor.editorOf("falloff")->setFocus();
        editor.keys("End");
        QWidget* curve = editor.editorOf("falloff_curve");
        const QRectF plot = QRectF(curve->rect()).adjusted(7, 7, -7, -7);
        const auto at = [&](double x, double y) {
            return QPointF(plot.left() + x * plot.width(), plot.bottom() - y * plot.height()).toPoint();
        };
        editor.drag(curve, at(0.8, 0.8), at(0.7, 0.5));
        QVERIFY(distance(editor.valueOf<Curve>("a", "falloff_curve").points.at(2), {0.7, 0.5}) < 0.02);
        editor.click(curve, at(0.4, 0.45), {}, Qt::RightButton);
        QCOMPARE(editor.valueOf<Curve>("a", "falloff_curve").points.size(), 3);
        QCOMPARE(editor.document().history().count(), 3);
    }

    void aNewKindNeedsNoEditorCode() {
        EditorDriver editor(kindsWithFirefly());
        editor.open("");
        editor.keys("D");
        editor.drag({300, 200}, {360, 200});
        editor.keys("V");
        editor.drag({360, 200}, {400, 200});
        QCOMPARE(editor.valueOf<double>(editor.selected(), "range"), 100);
        editor.click(boxOf(editor, "count"));
        editor.type("12");
        QCOMPARE(editor.valueOf<int>(editor.selected(), "count"), 9);

        QWidget* gradient = editor.editorOf("glow");
        editor.drag(gradient, {gradient->width() / 3, 12}, {gradient->width() / 2, 12});
        editor.click(gradient->findChild<QLineEdit*>());
        editor.keys("Ctrl+A");
        editor.type("#ff000080");
        const Gradient::Stop stop = editor.valueOf<Gradient>(editor.selected(), "glow").stops.at(1);
        QVERIFY(std::abs(stop.position - 0.5) < 0.02);
        QCOMPARE(stop.color, Color::rgb(0xff0000, 0x80));
        QVERIFY(editor.picture().pixelColor(330, 180).red() > 200);
    }

    void theOutlinerSelectsRenamesAndSearches() {
        EditorDriver editor;
        editor.open(objects());
        QCOMPARE(rows(editor), "abg");
        clickRow(editor, "a");
        clickRow(editor, "g", Zone::Name, Qt::ShiftModifier);
        clickRow(editor, "b", Zone::Name, Qt::ControlModifier);
        QCOMPARE(editor.selection(), "a g");
        editor.keys("Up");
        editor.keys("F2");
        editor.type("Wall torch");
        QTRY_COMPARE(editor.valueOf<QString>("a", "name"), "Wall torch");

        editor.keys("Ctrl+F");
        editor.type("pill");
        QCOMPARE(rows(editor), "g>c");
        QCOMPARE(editor.selection(), "c");
        editor.keys("Esc");
        QCOMPARE(rows(editor), "abg>c");
    }

    void theOutlinerHidesLocksAndSolos() {
        EditorDriver editor;
        editor.open(objects());
        const auto item = [&](const char* id) { return editor.document().frame().find(Id(id)); };
        clickRow(editor, "g", Zone::Lock);
        editor.click({410, 210});
        QCOMPARE(editor.selection(), "");
        clickRow(editor, "g");
        answerWith("OK");
        editor.keys("Del");
        QCOMPARE(editor.scene().objectCount(), 4);
        clickRow(editor, "g", Zone::Eye);
        QVERIFY(item("c")->occluders.empty());
        clickRow(editor, "g", Zone::Eye);

        const QByteArray before = editor.sceneBytes();
        clickRow(editor, "b", Zone::Solo);
        QVERIFY(item("a")->lights.empty() && !item("b")->lights.empty() && !item("c")->occluders.empty());
        QCOMPARE(editor.sceneBytes(), before);
        clickRow(editor, "b", Zone::Solo);
        QVERIFY(!item("a")->lights.empty());
    }

    void rowsAreDraggedToReorderAndRegroup() {
        EditorDriver editor;
        editor.open(objects());
        QWidget* list = editor.workspace().outliner().view().viewport();
        editor.drag(list, rowPoint(editor, "b"), rowPoint(editor, "a") - QPoint(0, 8));
        QCOMPARE(rows(editor), "bag");
        editor.drag(list, rowPoint(editor, "b"), rowPoint(editor, "g"));
        QCOMPARE(rows(editor), "ag>c>b");
        QCOMPARE(editor.scene().transformOf(Id("b")).origin, (Vec2{200, 100}));
        editor.drag(list, rowPoint(editor, "c"), rowPoint(editor, "b") + QPoint(0, 100));
        QCOMPARE(rows(editor), "ag>bc");
    }

    void theHistoryPanelGoesBackToAnyStep() {
        EditorDriver editor;
        editor.open(objects());
        editor.drag({100, 100}, {120, 140});
        editor.keys("Del");
        auto* history = editor.window().findChild<QUndoView*>();
        editor.workspace().raisePanel(*history);
        editor.settle();
        const QModelIndex step = history->model()->index(1, 0);
        QCOMPARE(step.data(), "Move: Torch");
        editor.click(history->viewport(), history->visualRect(step).center());
        QCOMPARE(editor.valueOf<Vec2>("a", "position"), (Vec2{120, 140}));
    }

    void problemsAreListedJumpedToAndRelinked() {
        EditorDriver editor;
        editor.open("{'type': 'sprite_caster', 'id': 'a', 'image': 'old/a.png', 'position': [3000, 0]}, {'type': "
                    "'image', 'id': 'b', 'image': 'old/more/b.png'}");
        ProblemsPanel& panel = editor.workspace().problems();
        QTRY_COMPARE(panel.problems().size(), 2);
        QVERIFY(editor.sceneBytes().contains("old/a.png"));
        editor.workspace().toggleProblems();
        editor.settle();
        auto* list = panel.findChild<QListWidget*>();
        editor.click(list->viewport(), list->visualItemRect(list->item(0)).center());
        QCOMPARE(editor.selection(), "a");
        QVERIFY(editor.workspace().camera().visibleArea().contains(Vec2{3000, 0}));

        QDir(editor.pathOf({})).mkpath("new/more");
        for (const char* name : {"new/a.png", "new/more/b.png"})
            writeFile(editor.pathOf(name), readFile(":/examples/crypt/art/pillar.png"));
        chooseFile(editor.pathOf("new/a.png"));
        editor.click(panel.findChild<QPushButton*>());
        QTRY_VERIFY(panel.problems().empty());
        QCOMPARE(editor.valueOf<ImagePath>("b", "image").path, editor.pathOf("new/more/b.png"));
    }

    void commandsAreFoundByName() {
        EditorDriver editor;
        editor.open(objects());
        whenOpen([](QWidget* dialog) {
            QTest::keyClicks(dialog->findChild<QLineEdit*>(), "grid sho");
            QTest::keyClick(dialog->findChild<QLineEdit*>(), Qt::Key_Return);
            return true;
        });
        editor.keys("Ctrl+Shift+P");
        QVERIFY(editor.workspace().options().showGrid);
    }

    void shortcutsAreUniqueAndShownInTooltips() {
        EditorDriver editor;
        QSet<QKeySequence> taken;
        for (const QAction* action : editor.window().findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken.insert(keys);
            }
            QVERIFY(action->toolTip().contains(action->shortcut().toString(QKeySequence::NativeText)));
        }
        QVERIFY(taken.size() > 40);
        for (const Kind* kind : allKinds())
            QVERIFY(QFile::exists(QString(":/icons/%1.svg").arg(QString::fromUtf8(kind->key))));
    }

    void theLayoutIsRememberedAndFitsASmallScreen() {
        {
            EditorDriver editor;
            editor.open(objects());
            editor.workspace().toggleProblems();
            editor.keys("G");
            const QSize least = editor.window().minimumSizeHint();
            QVERIFY(least.width() <= 1280 && least.height() <= 660);
            QVERIFY(editor.window().close());
        }
        EditorDriver editor;
        editor.open(objects());
        QVERIFY(editor.workspace().problems().isVisible() && editor.workspace().options().showGrid);
    }
};

int main(int argc, char** argv) {
    return runOnVirtualDisplay<PanelsTest>(argc, argv);
}

#include "panels_test.moc"

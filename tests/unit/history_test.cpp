#include "effects/lighting/light_tiles.h"
#include "effects/scene/scene_file.h"
#include "tests/support/every_type_kind.h"
#include "tests/support/random_edits.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace gloam;
using namespace gloam::test;

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoingAllGivesTheFirstBytesAndRedoingTheLast() {
        const Kinds kinds = kindsWithFirefly();
        size_t fieldCount = settingsKind().fields.size();
        for (const Kind* kind : kinds)
            fieldCount += kind->fields.size();
        for (const unsigned seed : {1U, 2U, 3U}) {
            Document document;
            load(document, sceneOf(box(10, 10, 20, 20) + flatLight(80, 80, 4)));
            const auto bytes = [&] { return writeScene(document.storedScene(), {}); };
            std::vector<QByteArray> steps{bytes()};
            RandomEditor editor(document, kinds, seed);
            for (int i = 0; i < 600 || (i < 2000 && size_t(editor.changedFields().size()) < fieldCount); ++i) {
                editor.editOnce();
                steps.resize(document.history().index() + 1);
                steps.back() = bytes();
            }
            QVERIFY(steps.size() > 400);

            QCOMPARE(size_t(editor.changedFields().size()), fieldCount);
            for (size_t i = 0; i < steps.size(); i += 20)
                QCOMPARE(writeScene(readScene(steps[i], kinds, "step", {}), {}), steps[i]);

            for (size_t i = steps.size() - 1; i > 0; --i) {
                document.history().undo();
                QCOMPARE(bytes(), steps[i - 1]);
            }
            document.history().setIndex(document.history().count());
            QCOMPARE(bytes(), steps.back());
        }
    }

    void incrementalLightEqualsFreshLight_data() {
        QTest::addColumn<double>("scale");
        QTest::newRow("100%") << 1.0;
        QTest::newRow("zoomed out") << 0.37;
    }

    void incrementalLightEqualsFreshLight() {
        QFETCH(const double, scale);
        Document document;
        load(document, readScene(generatedScene("room", 3), allKinds(), "room", {}));
        const Rect bounds = document.frame().bounds;
        RandomEditor editor(document, allKinds(), 5);
        const Progress progress;
        LightTiles kept;
        int reused = 0;
        for (int i = 0; i < 150; ++i) {
            editor.editOnce();
            if (i % 7 == 0 || document.scene().settings().bounds() != bounds)
                document.history().undo();
            settle(document);

            const Rect view{{i % 5 * 90.0, 0}, {1400.0 + i % 5 * 90.0, 1080}};
            const LightTiles before = kept;
            kept.update({document.frame(), scale, view}, progress);
            LightTiles fresh;
            fresh.update({evaluate(document.storedScene(), document.moment().frame), scale, view}, progress);
            for (auto tile = fresh.tiles().cbegin(); tile != fresh.tiles().cend(); ++tile) {
                QCOMPARE(kept.tiles().value(tile.key()), tile.value());
                reused +=
                    kept.tiles().value(tile.key()).image.cacheKey() == before.tiles().value(tile.key()).image.cacheKey()
                        ? 1
                        : 0;
            }
        }
        QVERIFY(reused > 100);
    }

    void aGestureIsOneStepOrNone() {
        Document document;
        const Scene start = document.scene();
        for (const double x : {1.0, 2.0, 3.0})
            document.preview(sceneOf(flatLight(x, 0, 0)));
        document.cancelPreview();
        QVERIFY(document.scene().isSameAs(start));
        document.commit("Nothing");
        QCOMPARE(document.history().count(), 0);

        for (const double x : {1.0, 2.0, 3.0})
            document.preview(sceneOf(flatLight(x, 0, 0)));
        document.commit("Move");
        QCOMPARE(document.history().count(), 1);
        QCOMPARE(document.history().undoText(), "Move");
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "history_test.moc"

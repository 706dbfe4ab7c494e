#include "effects/document/copying.h"
#include "effects/document/edits.h"
#include "effects/scene/evaluator.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace gloam;
using namespace gloam::test;

namespace {

IdSet ids(const QString& words) {
    IdSet result;
    for (const QString& word : words.split(' '))
        result.insert(Id(word));
    return result;
}

QString orderOf(const Scene& scene) {
    QString order;
    Hierarchy(scene).forEachDescendant({}, [&](const Id& id) { order += id.text(); });
    return order;
}

Scene fourBoxes() {
    return sceneOf(box(0, 0, 10, 10, ", 'id': 'a'") + box(20, 5, 20, 10, ", 'id': 'b'") +
                   box(50, 30, 30, 40, ", 'id': 'c'") + box(90, 0, 4, 4, ", 'id': 'd'"));
}

bool isSamePlace(const Affine& a, const Affine& b) {
    return distance(a.origin, b.origin) + distance(a.xAxis, b.xAxis) + distance(a.yAxis, b.yAxis) < 1e-6;
}

} // namespace

class ArrangingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void restackingKeepsTheSelectedInOrder() {
        const Scene scene = fourBoxes();
        const auto after = [&](const QString& selected, Restack how) {
            return orderOf(restacked(scene, Hierarchy(scene), ids(selected), how));
        };
        QCOMPARE(after("a b", Restack::ToFront), "cdab");
        QCOMPARE(after("b d", Restack::ToBack), "bdac");
        QCOMPARE(after("a b", Restack::Forward), "cabd");
        QCOMPARE(after("a c", Restack::Backward), "acbd");
        QCOMPARE(after("d", Restack::Forward), "abcd");
    }

    void theSameGapCanBeFilledForEver() {
        Scene scene = fourBoxes();
        for (int i = 0; i < 200; ++i) {
            scene = movedInto(scene, Hierarchy(scene), ids(i % 2 == 0 ? "c" : "b"), {}, Id(i % 2 == 0 ? "b" : "c"));
            QCOMPARE(orderOf(scene), i % 2 == 0 ? "acbd" : "abcd");
        }
    }

    void objectsStayPutWhenTheyChangeGroup() {
        const Scene scene = sceneOf(
            "{'type': 'group', 'id': 'g', 'position': [30, 40], 'rotation': 30, 'scale': [-2, 2]}," +
            box(5, 6, 10, 10, ", 'id': 'a', 'parent': 'g'") + box(70, 80, 10, 10, ", 'id': 'b', 'rotation': 10"));
        const Hierarchy hierarchy(scene);
        QVERIFY(isSamePlace(movedInto(scene, hierarchy, ids("b"), Id("g")).transformOf(Id("b")),
                            scene.transformOf(Id("b"))));
        QVERIFY(isSamePlace(excerpt(scene, hierarchy, ids("a")).transformOf(Id("a")), scene.transformOf(Id("a"))));
        const EditResult loose = ungrouped(scene, hierarchy, ids("g"));
        QCOMPARE(orderOf(loose.scene), "ab");
        QVERIFY(isSamePlace(loose.scene.transformOf(Id("a")), scene.transformOf(Id("a"))));
        QVERIFY(movedInto(scene, hierarchy, ids("g"), Id("a")).isSameAs(scene));
    }

    void groupingStopsAtTheLimitOfNesting() {
        EditResult result{fourBoxes(), ids("a")};
        for (int i = 0; i < limits::nesting + 5; ++i)
            result = grouped(result.scene, Hierarchy(result.scene), result.selection);
        QCOMPARE(result.scene.objectCount(), size_t(4 + limits::nesting));
    }

    void aligningUsesWhatIsDrawn() {
        const Scene scene = fourBoxes();
        const Scene right = aligned(scene, Hierarchy(scene), evaluate(scene), ids("a b c"), 0, 1);
        QCOMPARE(right.find(Id("a"))->position, (Vec2{70, 0}));
        QCOMPARE(right.find(Id("b"))->position, (Vec2{60, 5}));
        QCOMPARE(aligned(scene, Hierarchy(scene), evaluate(scene), ids("c"), 1, 0.5).find(Id("c"))->position,
                 (Vec2{50, 108}));
    }

    void aMirrorIsNotATurn() {
        const std::array moved{Id("c")};
        for (const Vec2 mirror : {Vec2{-1, 1}, Vec2{1, -1}}) {
            const Scene scene = transformed(fourBoxes(), moved, Affine::scaling(mirror));
            QCOMPARE(scene.find(Id("c"))->scale, mirror);
            QCOMPARE(scene.find(Id("c"))->rotation, 0);
        }
    }
};

QTEST_GUILESS_MAIN(ArrangingTest)
#include "arranging_test.moc"

#include "tests/support/scenes.h"

#include <QRandomGenerator>
#include <QTest>

using namespace gloam;
using namespace gloam::test;

class CasterMaterialsTest : public QObject {
    Q_OBJECT

    static QImage lit(const QString& casters, double source = 0) {
        return baked(sceneOf(flatLight(20, 128.5, source) + casters));
    }
    static QString pane(double x, const QString& more = {}) { return box(x, 50, 10, 150, ", 'opacity': 0.5" + more); }

private Q_SLOTS:
    void aPanePassesHalfAndTwoAQuarter() {
        for (const double source : {0, 6}) {
            const QImage image = lit(pane(100) + pane(150), source);
            QCOMPARE(qRed(image.pixel(90, 128)), 255);
            QCOMPARE(qRed(image.pixel(130, 128)), qRound(toSrgb(0.5)));
            QCOMPARE(qRed(image.pixel(200, 128)), qRound(toSrgb(0.25)));
        }
    }

    void aPaneCountsOnceHoweverOftenARayCrossesIt() {
        const QImage image =
            lit(box(100, 50, 60, 150, ", 'opacity': 0.5, 'holes': [[[9, 9], [50, 9], [50, 140], [9, 140]]]"), 4);
        QCOMPARE(qRed(image.pixel(200, 128)), qRound(toSrgb(0.5)));
    }

    void glassTintsAndLetsNothingPastAWall() {
        const QImage image = lit(pane(100, ", 'tint': '#ff0000'") + box(180, 0, 2, 256), 4);
        QCOMPARE(image.pixelColor(150, 128), QColor(qRound(toSrgb(0.5)), 0, 0));
        QCOMPARE(brightest(image, {183, 0, 70, 256}), 0);
    }

    void aLowCastersShadowEndsAndItsTopIsLit() {
        for (const double height : {8, 16, 32}) {
            const int length = int(80 * height / (64 - height));
            const QImage image = lit(box(90, 100, 10, 56, ", 'height': " + toText(height)));
            QCOMPARE(brightest(image, {101, 110, length - 2, 36}), 0);
            QCOMPARE(darkest(image, {102 + length, 0, 50, 256}), 255);
            QCOMPARE(darkest(image, {0, 101, 99, 54}), 255);
        }
        QCOMPARE(qRed(lit(box(90, 100, 10, 56, ", 'height': 64")).pixel(255, 128)), 0);
    }

    void aLowTopIsShadowedOnlyByTallerCasters() {
        const QString low = box(104, 100, 40, 56, ", 'height': 20");
        QCOMPARE(qRed(lit(box(90, 100, 10, 56, ", 'height': 20") + low).pixel(108, 128)), 255);
        QCOMPARE(qRed(lit(box(90, 100, 10, 56, ", 'height': 40") + low).pixel(108, 128)), 0);
    }

    void lightRunsItsDepthIntoAWallAndStopsAtTheFarSide() {
        for (const double source : {0, 5}) {
            const QImage thick = lit(box(100, 0, 60, 256, ", 'lit_depth': 20"), source);
            for (int x = 100; x < 170; ++x)
                QVERIFY(std::abs(linearAt(thick, x, 128) - std::max(0.0, 1 - (x + 0.5 - 100) / 20)) < 0.012);
            QCOMPARE(brightest(lit(box(100, -90, 6, 500, ", 'lit_depth': 20"), source), {106, 0, 100, 256}), 0);
        }
    }

    void touchingWallsWithADepthAreLitLikeTheirUnion() {
        const QString deep = ", 'lit_depth': 20";
        QVERIFY(largestDifference(
                    lit(box(100, 0, 8, 256, deep) + box(108, 0, 32, 90, deep) + box(108, 90, 32, 166, deep), 3),
                    lit(box(100, 0, 40, 256, deep), 3)) <= 1);
    }

    void aRoomOfWallLinesIsSealedFromBothSidesAtAnyScale() {
        // The last line meets the first in a T.
        const QString room = "{'type': 'wall_line', 'points': [[60, 81.3], [177.7, 81.3], [177.7, 171], [81.5, 171]]}, "
                             "{'type': 'wall_line', 'points': [[81.5, 171], [81.5, 81.3]]},";
        for (const double scale : {1.0, 0.5, 0.25})
            for (const double source : {0, 30}) {
                const auto withLight = [&](const QString& light) {
                    return baked(withSetting(sceneOf(light + room), "scale", scale));
                };
                const auto whole = [&](double low, double high) {
                    return std::pair(int(std::ceil(low * scale)), int(high * scale) - 1);
                };
                const auto [left, right] = whole(81.5, 177.7);
                const auto [top, bottom] = whole(81.3, 171);
                const QImage outside = withLight(flatLight(75, 75, source) + flatLight(190, 130, source) +
                                                 "{'type': 'sun', 'rotation': 40, 'angular_size': 9},");
                QCOMPARE(brightest(outside, {QPoint(left, top), QPoint(right, bottom)}), 0);
                QCOMPARE(qRed(outside.pixel(2, 2)), 255);
                const QImage inside = withLight(flatLight(170, 90, source));
                QCOMPARE(brightest(inside, {right + 2, 0, 15, inside.height()}), 0);
                QCOMPARE(brightest(inside, {0, 0, inside.width(), top - 1}), 0);
            }
    }

    void noKindOfLightGetsIntoASealedRoom() {
        QRandomGenerator random(1);
        const auto number = [&](double low, double high) { return toText(low + random.bounded(high - low)); };
        for (int i = 0; i < 300; ++i) {
            const QString material = i % 2 == 0 ? "" : ", 'lit_depth': 30";
            QString objects = box(80, 80, 96, 1, material) + box(80, 175, 96, 1, material) +
                              box(80, 80, 1, 96, material) + box(175, 80, 1, 96, material);
            for (const char* more : {", 'height': 20", ", 'opacity': 0.3", ", 'lit': true"})
                objects += box(random.bounded(200.0), random.bounded(200.0), 30, 30, more);
            const QString outside =
                QString("'position': [%1, %2], 'rotation': %3").arg(number(40, 79.9), number(60, 200), number(0, 360));
            objects +=
                QString("{'type': 'sun', %1, 'angular_size': 8}, {'type': 'grate_beam', %1, 'width': %2, 'spread': "
                        "%3}, {'type': 'point_light', %1, 'source_radius': 30, 'cone': true}, {'type': "
                        "'water_glow', 'points': [[0, 0], [79, 0], [79, %2]], 'spill': 200}")
                    .arg(outside, number(5, 200), number(1, 90));
            const double scale = std::array{1.0, 0.5, 0.25}[i % 3];
            const QRect inside(QPoint(1, 1) * int(std::ceil(81 * scale)), QPoint(1, 1) * (int(175 * scale) - 1));
            QVERIFY2(brightest(baked(withSetting(sceneOf(objects), "scale", scale)), inside) == 0,
                     qPrintable(toText(scale) + objects));
        }
    }

    void aLightShinesThroughWhatItIgnores() {
        const QString casters = "{'type': 'group', 'id': 'props'}," + box(60, 20, 9, 60, ", 'parent': 'props'") +
                                box(15, 120, 20, 20, ", 'id': 'post'");
        const QString wall = box(100, 180, 9, 60);
        const QString light = flatLight(20, 128.5, 0).replace("'radius'", "'ignores': ['props', 'post'], 'radius'");
        QCOMPARE(baked(sceneOf(light + casters + wall)), lit(wall));
    }

    void liveLightsAndCastersAreNotBaked() {
        QCOMPARE(lit(box(100, 100, 9, 60, ", 'live': true")), lit({}));
        QCOMPARE(brightest(baked(sceneOf("{'type': 'sun', 'live': true}")), {0, 0, 256, 256}), 0);
    }

    void noSliverIsLitBehindAHollowCorner() {
        // The light is shut in the first room. Its rays nick the corners of the second, deep in the wall.
        const QImage light = baked(
            sceneOf(flatLight(40.3, 40.6, 6) + box(0, 0, 256, 256,
                                                   ", 'lit_depth': 16, 'holes': [[[20, 20], [60, 20], [60, 60], [20, "
                                                   "60]], [[100, 70], [180, 70], [180, 150], [100, 150]]]")));
        QVERIFY(brightest(light, {61, 30, 4, 20}) > 200);
        QCOMPARE(brightest(light, {77, 0, 179, 256}), 0);
    }
};

QTEST_GUILESS_MAIN(CasterMaterialsTest)
#include "caster_materials_test.moc"

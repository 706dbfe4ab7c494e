#include "effects/lighting/light_placement.h"
#include "effects/scene/evaluator.h"
#include "effects/scene/problems.h"
#include "tests/support/reference.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <random>

using namespace gloam;
using namespace gloam::test;

namespace {

QString polygon(const QString& points, const QString& more = {}) {
    return QString("{'type': 'polygon_caster', 'points': [%1]%2},").arg(points, more);
}

/// Walls that meet in T-junctions and only touch, around the inside (96, 96) to (160, 160).
QString sealedRoom(double wall) {
    return box(60, 96 - wall, 140, wall) + box(60, 160, 140, wall) + box(96 - wall, 96, wall, 64) +
           box(160, 96, wall, 64);
}

int steepestStep(const QImage& image, int x, int top, int bottom) {
    int steepest = 0;
    for (int y = top; y < bottom; ++y)
        steepest = std::max(steepest, std::abs(qRed(image.pixel(x, y + 1)) - qRed(image.pixel(x, y))));
    return steepest;
}

} // namespace

class LightRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyAmbientLevelSurvivesTheRoundTrip() {
        for (int level = 0; level < 256; ++level) {
            const QColor color(level, 255 - level, level / 2);
            QCOMPARE(baked(sceneOf("", QString("'size': [3, 3], 'ambient': '%1'").arg(color.name()))).pixelColor(1, 1),
                     color);
        }
    }

    void lightsAddInLinearValuesWithoutACap() {
        const QString faint = "{'type': 'point_light', 'position': [8, 8], 'falloff': 'constant', 'intensity': 0.001},";
        QCOMPARE(qRed(baked(sceneOf(faint.repeated(400), "'size': [16, 16]")).pixel(3, 3)), 170);
    }

    void aDrawnFalloffFollowsItsCurve() {
        const QString light = "{'type': 'point_light', 'position': [0.5, 0.5], 'radius': 200, 'falloff': 'curve', "
                              "'falloff_curve': [[0, 0], [0.25, 0.8], [0.5, 0.2], [1, 1]]}";
        const QImage image = baked(sceneOf(light));
        QCOMPARE(qRed(image.pixel(50, 0)), qRound(toSrgb(0.8)));
        QCOMPARE(qRed(image.pixel(100, 0)), qRound(toSrgb(0.2)));
        QCOMPARE(qRed(image.pixel(201, 0)), 0);
    }

    void hardEdgesAreAntialiased() {
        // Down a column, the light adds up to where the shadow's border crosses it, to a small part of a pixel.
        const QImage image = baked(sceneOf(flatLight(0, 0, 0) + polygon("[40, 13], [40, 200], [20, 200]")));
        QSet<int> shades;
        for (int x = 50; x < 250; ++x) {
            double sum = 0;
            for (int y = 0; y < 120; ++y) {
                sum += toLinear(Color::rgb(image.pixel(x, y)))[0];
                shades.insert(qRed(image.pixel(x, y)));
            }
            QVERIFY2(std::abs(sum - (x + 0.5) * 13 / 40) < 0.11, qPrintable(QString::number(x)));
        }
        QVERIFY(shades.size() >= 15);
    }

    void casterFacesAreAntialiased() {
        const QImage image = baked(sceneOf(flatLight(0, 128, 5) + box(100.25, 50, 20, 150)));
        QCOMPARE(qRed(image.pixel(100, 128)), qRound(toSrgb(0.25)));
    }

    void aWidePenumbraHasNoSteps() {
        const QByteArray json = sceneJson(flatLight(0, 200, 30) + box(100, 200, 4, 400), "'size': [620, 400]");
        const QImage image = baked(sceneOf(flatLight(0, 200, 30) + box(100, 200, 4, 400), "'size': [620, 400]"));
        const Reference reference(json);
        int inPenumbra = 0;
        for (int y = 0; y < 400; ++y) {
            const double expected = reference.lightAt({610.5, y + 0.5})[0];
            inPenumbra += expected > 0 && expected < 254.99 ? 1 : 0;
            QVERIFY(std::abs(qRed(image.pixel(610, y)) - expected) < 0.6);
        }
        QVERIFY(inPenumbra >= 300);
    }

    void aCasterCountsWhereverItsOriginIs() {
        const QString far = "{'type': 'polygon_caster', 'position': [-5000, 9000], "
                            "'points': [[4980, -9100], [4990, -9100], [4990, -8600], [4980, -8600]]},";
        const QImage image = baked(sceneOf(flatLight(-60, 128, 8, 300) + far));
        QCOMPARE(brightest(image, image.rect()), 0);
        QCOMPARE(qRed(baked(sceneOf(flatLight(-60, 128, 8, 300))).pixel(10, 128)), 255);
    }

    void aLongWallCloseToALightShadowsAllBehindIt() {
        for (const double source : {0.0, 0.4, 30.0}) {
            const QImage image = baked(sceneOf(flatLight(128, 99.5, source) + box(-500'000, 100, 1'000'000, 1)));
            QCOMPARE(brightest(image, {0, 100, 256, 156}), 0);
            QVERIFY(darkest(image, {0, 0, 256, 99}) > 150);
        }
    }

    void touchingCastersShadowLikeTheirUnion() {
        const QString whole = polygon("[100, 60], [132, 60], [132, 124], [164, 124], [164, 156], [100, 156]");
        const QString pieces =
            box(100, 60, 32, 32) + box(100, 92, 32, 64) + box(132, 124, 32, 32) + box(110, 80, 22, 70);
        for (const double source : {0.0, 12.0})
            for (const Vec2 light : {Vec2{30, 92}, Vec2{132, 220}, Vec2{200, 30}}) {
                const QString lamp = flatLight(light.x, light.y, source);
                QVERIFY(largestDifference(baked(sceneOf(lamp + whole)), baked(sceneOf(lamp + pieces))) <= 1);
            }
    }

    void noLightPassesASharedCorner() {
        for (const double source : {0.0, 6.0})
            for (const Vec2 light : {Vec2{64, 64}, Vec2{100.5, 100.5}, Vec2{127, 127}, Vec2{31.7, 90.1}}) {
                const QImage image = baked(
                    sceneOf(flatLight(light.x, light.y, source) + box(128, -72, 200, 200) + box(-72, 128, 200, 200)));
                QCOMPARE(brightest(image, {128, 128, 128, 128}), 0);
            }
    }

    void anyPolygonIsFilledByTheNonZeroRule() {
        const QString lamp = flatLight(10, 30, 5);
        const auto same = [&](const QString& a, const QString& b) {
            return largestDifference(baked(sceneOf(lamp + a)), baked(sceneOf(lamp + b))) <= 1;
        };
        const QString square = "[80, 80], [160, 80], [160, 160], [80, 160]";
        QVERIFY(same(polygon(square), polygon("[80, 160], [160, 160], [160, 80], [80, 80]")));
        QVERIFY(same(polygon(square),
                     polygon("[80, 80], [80, 80], [120, 80], [160, 80], [160, 160], [80, 160], [80, 80]")));
        QVERIFY(same(polygon(square), polygon(square + ", " + square)));
        QVERIFY(same(polygon("[80, 80], [160, 160], [160, 80], [80, 160]"),
                     polygon("[80, 80], [120, 120], [80, 160]") + polygon("[160, 80], [120, 120], [160, 160]")));
        QVERIFY(same(polygon(square), polygon(square, ", 'scale': [-1, 1], 'position': [240, 0]")));
    }

    void aLightInAHoleLightsOnlyTheHole() {
        const QString holes =
            ", 'holes': [[[60, 60], [140, 60], [140, 190], [60, 190]], [[120, 190], [190, 190], [190, 60], [120, 60]]]";
        const QImage image =
            baked(sceneOf(flatLight(100, 100, 8) + polygon("[50, 50], [200, 50], [200, 200], [50, 200]", holes)));
        QCOMPARE(darkest(image, {60, 60, 130, 130}), 255);
        QCOMPARE(brightest(image, {190, 0, 66, 256}), 0);
    }

    void aCircleIsRoundAtAnySize() {
        for (const double radius : {0.7, 40.0, 30000.0}) {
            const QString objects =
                flatLight(20, 60, 4) +
                QString("{'type': 'circle_caster', 'position': [%1, 128], 'radius': %2}").arg(100 + radius).arg(radius);
            QVERIFY(Reference(sceneJson(objects)).compare(baked(sceneOf(objects))).worst <= 1);
        }
    }

    void aSealedRoomIsDarkAtAnyScale() {
        std::mt19937 random(1);
        for (int trial = 0; trial < 240; ++trial) {
            const double wall = std::array{0.25, 1.0, 8.0}[trial % 3];
            const double scale = std::array{1.0, 0.5, 0.25, 2.0}[trial % 4];
            const double source = std::array{0.0, 3.0, 20.0, 90.0, 400.0}[trial % 5];
            // Just outside one of the walls, often by a junction, so that the source pokes through.
            const double gap = wall + 0.01 + double(random() % 100) / 20;
            const double along = 96.5 + double(random() % 630) / 10;
            const Vec2 light = std::array<Vec2, 4>{
                {{96 - gap, along}, {160 + gap, along}, {along, 96 - gap}, {along, 160 + gap}}}[random() % 4];
            const QImage image =
                baked(withSetting(sceneOf(flatLight(light.x, light.y, source) + sealedRoom(wall)), "scale", scale));
            QVERIFY2(brightest(image, QRectF(96 * scale, 96 * scale, 64 * scale, 64 * scale).toRect()) == 0,
                     qPrintable(QString::number(trial)));
            QVERIFY(brightest(image, image.rect()) > 150);
        }
    }

    void aSourceThatOverlapsAWallIsSmooth() {
        const QImage image = baked(sceneOf(flatLight(101, 128, 20) + box(0, -500, 100, 1500)));
        for (const int x : {125, 160, 250})
            QVERIFY(steepestStep(image, x, 0, 255) <= 3);
        QCOMPARE(qRed(image.pixel(250, 128)), 255);
        // Along the wall, about half of the source is in sight.
        QVERIFY(std::abs(qRed(image.pixel(100, 250)) - toSrgb(0.5)) < 6);
    }

    void aBuriedLightShinesFromTheNearestFreePoint() {
        const auto exitOf = [](const QString& casters, Vec2 light) {
            return roundedTo(shiningPoint(evaluate(sceneOf(casters)), {.position = light}).value_or(Vec2{-1, -1}),
                             0.25);
        };
        QCOMPARE(exitOf(box(100, 100, 40, 60), {90, 90}), (Vec2{90, 90}));
        QCOMPARE(exitOf(box(100, 100, 40, 60), {105, 130}), (Vec2{100, 130}));
        QCOMPARE(exitOf(box(100, 100, 40, 60), {100, 130}), (Vec2{100, 130}));
        QCOMPARE(exitOf(box(100, 100, 16, 16), {108, 108}), (Vec2{108, 116}));
        QCOMPARE(exitOf(box(84, 100, 16, 16) + box(100, 100, 16, 16), {100, 103}), (Vec2{100, 100}));
        QCOMPARE(exitOf(box(0, 0, 256, 16), {50, 2}), (Vec2{50, 16}));
        QCOMPARE(exitOf(box(0, 0, 256, 100), {50, 68}), (Vec2{50, 100}));
        QCOMPARE(exitOf(box(0, 0, 256, 100), {50, 67.5}), (Vec2{-1, -1}));
        QCOMPARE(exitOf("{'type': 'circle_caster', 'position': [50, 50], 'radius': 10}", {50, 50}).y, 60);

        const QImage image = baked(sceneOf(flatLight(128, 108, 4) + box(0, 100, 256, 16)));
        QCOMPARE(brightest(image, {0, 0, 256, 116}), 0);
        QCOMPARE(qRed(image.pixel(128, 200)), 255);
    }

    void aLightBuriedTooDeepIsDarkAndFlagged() {
        const Scene scene = sceneOf(flatLight(128, 128, 50) + box(90, 90, 76, 76));
        QCOMPARE(brightest(baked(scene), {0, 0, 256, 256}), 0);
        const std::vector<Problem> problems = findProblems(scene, evaluate(scene));
        QCOMPARE(problems.size(), 1);
        QVERIFY(problems[0].message.contains("buried"));
    }

    void addingACasterNeverBrightens() {
        std::mt19937 random(2);
        for (const double source : {0.0, 10.0, 60.0}) {
            QString objects = flatLight(128, 128, source);
            QImage before = baked(sceneOf(objects));
            for (int added = 0; added < 25; ++added) {
                const Vec2 corner{double(random() % 2000) / 10, double(random() % 2000) / 10};
                if (distance(corner, {128, 128}) < 26)
                    continue;
                objects += box(corner.x, corner.y, 2 + double(random() % 15), 2 + double(random() % 15),
                               QString(", 'rotation': %1").arg(random() % 90));
                const QImage after = baked(sceneOf(objects));
                int largestRise = 0;
                for (int y = 0; y < 256; ++y)
                    for (int x = 0; x < 256; ++x)
                        largestRise = std::max(largestRise, qRed(after.pixel(x, y)) - qRed(before.pixel(x, y)));
                QVERIFY2(largestRise <= 1, qPrintable(QString("%1 %2: %3").arg(source).arg(added).arg(largestRise)));
                before = after;
            }
        }
    }

    void aLitCasterIsShadowedOnlyByOthers() {
        const QString lit =
            polygon("[100, 80], [160, 80], [160, 180], [140, 180], [140, 100], [120, 100], [120, 180], [100, 180]",
                    ", 'lit': true");
        const QImage image = baked(sceneOf(flatLight(10, 130, 0) + lit + box(60, 140, 4, 60)));
        QCOMPARE(darkest(image, {140, 80, 20, 60}), 255);
        QCOMPARE(brightest(image, {120, 100, 20, 80}), 0);
        QCOMPARE(brightest(image, {160, 100, 90, 60}), 0);
        QCOMPARE(brightest(image, {100, 165, 20, 15}), 0);
    }

    void theShadowPassKeepsTheDarkestShadow() {
        const QString light = "{'type': 'point_light', 'position': [%1, 128.5], 'radius': 400, 'source_radius': 2, "
                              "'shadow_strength': %2},";
        const QImage image =
            baked(withSetting(sceneOf(light.arg(0.5).arg(0.25) + light.arg(20.5).arg(0.5) + box(60, 100, 10, 56)),
                              "pass", int(BakeOptions::Content::Shadow)));
        QCOMPARE(image.pixelColor(120, 128), QColor(0, 0, 0, qRound(255 * 0.5 * (1 - 100.0 / 400))));
        QCOMPARE(image.pixelColor(40, 128).alpha(), 0);
    }
};

QTEST_GUILESS_MAIN(LightRulesTest)
#include "light_rules_test.moc"

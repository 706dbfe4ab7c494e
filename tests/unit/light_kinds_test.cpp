#include "effects/export/textures.h"
#include "effects/scene/evaluator.h"
#include "tests/support/scenes.h"

#include <QPainter>
#include <QTemporaryDir>
#include <QTest>

using namespace gloam;
using namespace gloam::test;

class LightKindsTest : public QObject {
    Q_OBJECT

    static QString lamp(const QString& more) {
        return "{'type': 'point_light', 'id': 'it', 'position': [128, 128], 'radius': 100, " + more + "},";
    }
    static QString sun(const QString& more) { return "{'type': 'sun', " + more + "},"; }
    static QString beam(const QString& more = {}) {
        return "{'type': 'grate_beam', 'position': [30, 128], 'width': 64, 'length': 200, 'spread': 10, 'bars': 3, "
               "'bar_thickness': 4, 'softness': 0" +
               more + "},";
    }
    static QString water(const QString& more) {
        return "{'type': 'water_glow', 'id': 'it', 'points': [[0, 0], [100, 0], [100, 256], [0, 256]], 'spill': 60, " +
               more + "},";
    }
    static Light lightAt(const Scene& scene, int frame) { return evaluate(scene, frame).find(Id("it"))->lights.at(0); }

private Q_SLOTS:
    void aConeIsFullWithinItsInnerAngleAndDarkPastItsOuter() {
        const QImage image = baked(sceneOf(
            lamp("'falloff': 'constant', 'cone': true, 'rotation': 90, 'inner_angle': 40, 'outer_angle': 100")));
        const auto at = [&](double degrees) {
            const Vec2 point = Vec2{128, 128} + directionOf(90 + degrees) * 80;
            return linearAt(image, int(point.x), int(point.y));
        };
        for (const double side : {-1, 1}) {
            QCOMPARE(at(18 * side), 1);
            QVERIFY(std::abs(at(35 * side) - 0.5) < 0.04);
            QCOMPARE(at(52 * side), 0);
        }
        QCOMPARE(brightest(image, {0, 0, 256, 127}), 0);
    }

    void aCookieColoursTheLightAndTurnsWithIt() {
        const QTemporaryDir folder;
        QImage cookie(16, 16, QImage::Format_RGB32);
        cookie.fill(0xff0000);
        QPainter(&cookie).fillRect(8, 0, 8, 16, QColor(0, 128, 0));
        cookie.save(folder.filePath("cookie.png"));
        const QImage image = baked(sceneOf(lamp("'falloff': 'constant', 'cookie': 'cookie.png', 'rotation': 90"),
                                           "'size': [256, 256]", folder.path()));
        QCOMPARE(image.pixelColor(128, 70), QColor(255, 0, 0));
        QCOMPARE(image.pixelColor(128, 190), QColor(0, 128, 0));
    }

    void flickerIsSeededLoopsAndIsNotBaked() {
        const Scene scene = sceneOf(lamp("'intensity': 0.5, 'flicker': 0.4, 'loop': 48, 'seed': 3"));
        QSet<float> seen;
        for (int frame = 0; frame < 48; ++frame) {
            const float red = lightAt(scene, frame).color[0];
            QVERIFY(red >= 0.3F && red <= 0.7F);
            QCOMPARE(lightAt(scene, frame + 48).color[0], red);
            seen.insert(red);
        }
        QVERIFY(seen.size() > 40);
        QVERIFY(lightAt(sceneOf(lamp("'intensity': 0.5, 'flicker': 0.4, 'loop': 48, 'seed': 4")), 5).color !=
                lightAt(scene, 5).color);
        QCOMPARE(baked(scene), baked(sceneOf(lamp("'intensity': 0.5"))));
    }

    void aSunsShadowIsHeightOverTanElevation() {
        for (const double elevation : {20, 45, 70}) {
            const int length = int(40 / std::tan(toRadians(elevation)));
            const QImage image = baked(sceneOf(sun("'angular_size': 0, 'elevation': " + toText(elevation)) +
                                               box(40, 100, 20, 50, ", 'height': 40")));
            QCOMPARE(brightest(image, {61, 101, length - 2, 48}), 0);
            QCOMPARE(darkest(image, {62 + length, 0, 60, 256}), 255);
            QCOMPARE(darkest(image, {0, 0, 59, 256}), 255); // The top too.
        }
    }

    void aSunsPenumbraIsItsAngularSizeAcrossTiles() {
        const QImage image =
            baked(sceneOf(sun("'angular_size': 6") + box(-500, -3000, 10, 3300), "'size': [1100, 600]"));
        for (const int x : {10, 255, 256, 700, 1090})
            for (int y = 200; y < 600; y += 7) {
                // Above the corner's level the near side of the box bounds the shadow, and below it the far side.
                const double angle = std::atan2(y + 0.5 - 300, x + 0.5 + (y < 300 ? 500 : 490));
                const double expected = std::clamp(0.5 + toDegrees(angle) / 6, 0.0, 1.0);
                QVERIFY2(std::abs(linearAt(image, x, y) - expected) < 0.01, qPrintable(QString("%1 %2").arg(x).arg(y)));
            }
    }

    void nearAndFarCastersBothHideASun() {
        // A far wall with a gap, and a near one across a whole tile.
        const QString walls = box(-9000, -500, 9, 600) + box(-9000, 140, 9, 2000) + box(-50, 250, 9, 2000);
        const Scene scene = sceneOf(sun("'angular_size': 0") + walls, "'size': [256, 512]");
        const QImage light = baked(scene);
        const QImage shadow = baked(withSetting(scene, "pass", int(BakeOptions::Content::Shadow)));
        for (const int y : {50, 120, 200, 400}) {
            QCOMPARE(qRed(light.pixel(100, y)), y == 120 ? 255 : 0);
            QCOMPARE(qAlpha(shadow.pixel(100, y)), y == 120 ? 0 : 64);
        }
    }

    void aSunsShadowPassDoesNotFade() {
        const QImage image = baked(
            sceneOf(sun("'angular_size': 0") + box(10, 100, 10, 50), "'size': [900, 256], 'bake': {'pass': 'shadow'}"));
        QCOMPARE(qAlpha(image.pixel(30, 125)), 64);
        QCOMPARE(qAlpha(image.pixel(890, 125)), 64);
        QCOMPARE(qAlpha(image.pixel(890, 50)), 0);
    }

    void aBeamHasOneShaftMoreThanBarsAndCastersBlockIt() {
        const QImage image = baked(sceneOf(beam()));
        int shafts = 0;
        for (int y = 1; y < 256; ++y)
            shafts += qRed(image.pixel(100, y)) > 100 && qRed(image.pixel(100, y - 1)) <= 100 ? 1 : 0;
        QCOMPARE(shafts, 4);
        QCOMPARE(brightest(image, {0, 0, 29, 256}), 0);
        QCOMPARE(brightest(image, {231, 0, 25, 256}), 0);
        const int halfWidth = int(32 + 100 * std::tan(toRadians(5)));
        QVERIFY(qRed(image.pixel(130, 128 + halfWidth - 2)) > 100);
        QCOMPARE(qRed(image.pixel(130, 128 + halfWidth + 2)), 0);
        QCOMPARE(brightest(baked(sceneOf(beam() + box(120, 0, 2, 256))), {123, 0, 130, 256}), 0);
    }

    void theWallBehindABeamsOpeningDoesNotBlockIt() {
        const QString room = "{'type': 'polygon_caster', 'points': [[0, 0], [256, 0], [256, 256], [0, 256]], 'holes': "
                             "[[[8, 8], [248, 8], [248, 248], [8, 248]]]},";
        for (const QString turn : {"", ", 'rotation': 11"})
            QCOMPARE(largestDifference(baked(sceneOf(beam(turn) + room)), baked(sceneOf(beam(turn)))), 0);
    }

    void waterGlowsSpillsItsDistanceAndIsStoppedByWalls() {
        const QImage image = baked(sceneOf(water("'caustics': 0, 'intensity': 0.5")));
        QVERIFY(std::abs(linearAt(image, 50, 128) - 0.5) < 0.01);
        for (int x = 101; x < 155; x += 5)
            QVERIFY(qRed(image.pixel(x, 128)) > qRed(image.pixel(x + 5, 128)));
        QCOMPARE(brightest(image, {160, 0, 96, 256}), 0);
        const QImage walled = baked(sceneOf(water("'caustics': 0") + box(120, -50, 1, 400)));
        QVERIFY(darkest(walled, {0, 0, 119, 256}) > 0);
        QCOMPARE(brightest(walled, {121, 0, 100, 256}), 0);
    }

    void waterMovesAndLoops() {
        const Scene scene = sceneOf(water("'loop': 30"));
        QCOMPARE(lightAt(scene, 37).glow->phase, lightAt(scene, 7).glow->phase);
        QVERIFY(lightAt(scene, 8).glow->phase != lightAt(scene, 7).glow->phase);
        const QImage image = baked(sceneOf(water("'intensity': 0.3")));
        QVERIFY(brightest(image, {10, 10, 80, 200}) - darkest(image, {10, 10, 80, 200}) > 30);
    }

    void hazeIsItsShareOfTheLight() {
        const QString wall = box(150, 100, 5, 50);
        const QString haze = "'size': [256, 256], 'ambient': '#808080', 'bake': {'pass': 'haze'}";
        QVERIFY(largestDifference(baked(sceneOf(lamp("'haze': 0.25") + wall, haze)),
                                  baked(sceneOf(lamp("'intensity': 0.25") + wall))) <= 1);
        QCOMPARE(brightest(baked(sceneOf(lamp("'haze': 0"), haze)), {0, 0, 256, 256}), 0);
    }

    void aFalloffSpriteIsTheLightsOwnBake() {
        const Scene scene = sceneOf(lamp("'color': '#ffa040', 'falloff': 'smooth'"));
        const QImage sprite = textureOf(textureSource(scene, Id("it")).value(), {});
        QVERIFY(largestDifference(sprite, baked(scene).copy(28, 28, 200, 200)) <= 1);
    }

    void aWaterTextureTilesAndItsNextLoopIsTheFirstShifted() {
        const Light light = textureSource(sceneOf(water("'intensity': 0.4")), Id("it")).value();
        for (const int shift : {0, 2, -5}) {
            const TextureOptions options{.size = 96, .frames = 12, .shift = shift};
            const QImage first = textureOf(light, options, 0);
            const QImage next = textureOf(light, options, 12);
            QVERIFY(largestDifference(first, textureOf(light, options, 3)) > 20);
            for (int y = 0; y < 96; ++y)
                for (int x = 0; x < 96; ++x)
                    QCOMPARE(next.pixel((x + shift + 96) % 96, y), first.pixel(x, y));
            // The seam is no rougher than the roughest step inside.
            const auto step = [&](QRect from, QPoint by) {
                return largestDifference(first.copy(from), first.copy(from.translated(by)));
            };
            QVERIFY(step({0, 0, 1, 96}, {95, 0}) <= step({0, 0, 95, 96}, {1, 0}));
            QVERIFY(step({0, 0, 96, 1}, {0, 95}) <= step({0, 0, 96, 95}, {0, 1}));
        }
    }
};

QTEST_GUILESS_MAIN(LightKindsTest)
#include "light_kinds_test.moc"

#include "effects/kinds/weather/bolt.h"
#include "effects/kinds/weather/water_mesh.h"
#include "effects/scene/evaluator.h"
#include "tests/support/particles.h"
#include "tests/support/pictures.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>

#include <random>
#include <set>

using namespace gloam;
using namespace gloam::test;

namespace {

constexpr double pi = std::numbers::pi;

Scene effect(const QString& type, const QString& keys = {}, const QString& others = {},
             const QString& settings = "'size': [256, 256]") {
    return sceneOf(others + "{'type': '" + type + "', 'id': 'e', " + keys + "}", settings);
}

template <class Shape>
Shape shapeOf(const Scene& scene, int frame = 0, size_t index = 0) {
    return std::get<Shape>(evaluate(scene, frame).find(Id("e"))->drawings.at(index).shape);
}

const QString fullLight = "'size': [256, 256], 'ambient': '#ffffff'";

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString art(const QString& name, const std::function<QRgb(int, int)>& colorAt, QSize size = {256, 256}) {
        QImage image(size, QImage::Format_RGB32);
        for (int y = 0; y < size.height(); ++y)
            for (int x = 0; x < size.width(); ++x)
                image.setPixel(x, y, colorAt(x, y));
        image.save(folder_.filePath(name + ".png"));
        return "{'type': 'image', 'image': '" + folder_.filePath(name + ".png") + "'},";
    }

private Q_SLOTS:
    void lightningStepsAndJittersAsStated() {
        std::array<double, 2> widest{};
        for (std::uint32_t redraw = 0; redraw < 200; ++redraw) {
            const Bolt bolt = boltOf(Lightning(), {0, 0}, {400, 0}, 1, redraw, redraw);
            QCOMPARE(bolt.strands.size(), 3);
            for (const Ring& strand : bolt.strands) {
                QVERIFY(strand.front() == Vec2() && strand.back() == (Vec2{400, 0}));
                for (size_t i = 1; i < strand.size(); ++i) {
                    const auto [x, y] = strand[i];
                    QVERIFY(x - strand[i - 1].x >= 5 && x - strand[i - 1].x <= 15);
                    QVERIFY(i + 1 == strand.size() ||
                            (std::abs(y) >= 3 && std::abs(y) <= 3 + 17 * std::sin(pi * x / 400)));
                    widest[y > 0] = std::max(widest[y > 0], std::abs(y));
                }
            }
        }
        QVERIFY(widest[0] > 19.8 && widest[1] > 19.8);
    }

    void lightningIsDrawnTwiceAndRedrawnFifteenTimesASecond() {
        const Scene scene = effect("lightning");
        const auto outer = shapeOf<Strokes>(scene);
        const auto core = shapeOf<Strokes>(scene, 0, 1);
        QVERIFY(outer.segments == core.segments);
        QCOMPARE(std::pair(outer.width, core.width), std::pair(3.7, 1.3));
        QCOMPARE(outer.color, Color::rgb(0xeef0ff, 77));
        QCOMPARE(core.color, Color::rgb(0xeef0ff, 179));
        int redraws = 0;
        for (int frame = 1; frame <= 30; ++frame)
            redraws += shapeOf<Strokes>(scene, frame).segments != shapeOf<Strokes>(scene, frame - 1).segments;
        QCOMPARE(redraws, 15);
    }

    void lightningHasLimitsAndFollows() {
        QVERIFY(evaluate(effect("lightning", "'end': [0, 0], 'flash': 1")).find(Id("e"))->drawings.empty());
        const Scene huge = effect("lightning", "'end': [900000, 0], 'forks': 9");
        QVERIFY(shapeOf<Strokes>(huge).segments.size() + shapeOf<Strokes>(huge, 0, 2).segments.size() <= 5000);
        QVERIFY(shapeOf<Strokes>(huge, 0, 2).segments.back()[1] == (Vec2{900000, 0}));

        const Scene linked = effect("lightning", "'follow': 'a', 'end_follows': 'b'",
                                    "{'type': 'group', 'id': 'a', 'position': [5, 6]}, {'type': 'group', 'id': 'b', "
                                    "'keys': {'position': [[0, [0, 90]], [10, [100, 90]]]}},");
        QVERIFY(shapeOf<Strokes>(linked, 5).segments.front()[0] == (Vec2{5, 6}));
        QVERIFY(shapeOf<Strokes>(linked, 5).segments.back()[1] == (Vec2{50, 90}));
    }

    void aFlashCastsShadowsButIsNotBaked() {
        const Scene scene =
            effect("lightning", "'position': [30, 60], 'end': [0, 136], 'flash': 3, 'interval': 2, 'duration': 0.5",
                   art("white", [](int, int) { return 0xffffff; }) + box(120, 100, 10, 56));
        QVERIFY(pixelAt(pictureOf(scene), 200, 10).red > 100);
        QCOMPARE(pixelAt(pictureOf(scene), 200, 128).red, 0);
        QCOMPARE(brightest(pictureOf(scene, 15), {0, 0, 256, 256}), 0);
        QVERIFY(pixelAt(pictureOf(scene, 60), 200, 10).red > 100);
        QCOMPARE(brightest(baked(scene), {0, 0, 256, 256}), 0);
    }

    void starsFlyAsStated() {
        // Wide enough to see them all, with a focal length of 1,000 px.
        const Scene scene =
            effect("starfield", "'area': [2000, 2000], 'field_of_view': 90, 'distance': 1000, 'life': 2");
        const std::vector<Dot> stars = dotsOf(evaluate(scene));
        QCOMPARE(stars.size(), 500);
        QVERIFY(evaluate(scene).find(Id("e"))->drawings.front().style.isAdditive);
        double steepest = 0;
        std::vector<double> ages;
        for (const Dot& star : stars) {
            QCOMPARE(star.color, Color::rgb(0xffffff, 128));
            // The age at which a star that is seen here, with this size, has flown 80 units a second.
            const auto at = [&](double age) {
                const double depth = (0.1 + 0.16 * age) * 1000 / star.height;
                return std::pair(star.position * depth / 1000, 1000 - depth);
            };
            double best = 0;
            const auto miss = [&](double age) {
                return std::abs(std::hypot(length(at(age).first), at(age).second) - 80 * age) +
                       (at(age).second < -0.01);
            };
            for (int birth = 0; birth < 500; ++birth)
                best = miss(birth / 250.0) < miss(best) ? birth / 250.0 : best;
            QVERIFY(miss(best) < 0.01);
            ages.push_back(best);
            if (const auto [aside, toward] = at(best); best > 0.1)
                steepest = std::max(steepest, std::max(std::abs(aside.x), std::abs(aside.y)) / toward);
        }
        QVERIFY(steepest > 0.45 && steepest <= 0.501);
        QCOMPARE(std::set(ages.begin(), ages.end()).size(), 500);
        QCOMPARE(dotsOf(evaluate(effect("starfield", "'speed': 0"))).size(), size_t(62.5 * 250));
        // None outlives passing the camera, which takes at most 120 / (80 · 2 / √6) seconds.
        QVERIFY(dotsOf(evaluate(effect("starfield"))).size() < 460);
        const Dot streak = dotsOf(evaluate(effect("starfield", "'style': 'streaks'"))).back();
        QVERIFY(length(streak.axis) > streak.height &&
                std::abs(cross(normalized(streak.axis), normalized(streak.position))) < 1e-4);
    }

    void waterIsAMeshOfSines() {
        const WaterHeights start(Water(), 0);
        QCOMPARE(std::pair(start.columns(), start.rows()), std::pair(33, 33));
        QVERIFY(start.spacing() == (Vec2{5, 5}));
        const WaterHeights quarter(Water(), 0.25);
        std::array<int, 4> quadrants{};
        for (int i = 0; i < 33 * 33; ++i) {
            QVERIFY(std::abs(std::hypot(start.at(i % 33, i / 33), quarter.at(i % 33, i / 33)) - 2) < 1e-9);
            ++quadrants[2 * (start.at(i % 33, i / 33) > 0) + (quarter.at(i % 33, i / 33) > 0)];
        }
        QVERIFY(std::ranges::min(quadrants) > 220);
        const Mesh side = shapeOf<Mesh>(effect("water", "'view': 'side'"), 30);
        QCOMPARE(side.vertices[0].position.y,
                 -80 - 2 * std::sin(std::atan2(start.at(0, 0), quarter.at(0, 0)) + toRadians(160)));
        QCOMPARE(side.vertices[0].color.alpha, 191);
    }

    void waterIsLitAndBendsWhatLiesBeneath() {
        const QString stripes = art("stripes", [](int x, int) { return x / 4 % 2 == 0 ? 0xffffff : 0; });
        const auto picture = [&](const QString& keys, const QString& settings = fullLight) {
            return pictureOf(effect("water", "'position': [128, 128], " + keys, stripes, settings));
        };
        QCOMPARE(pixelAt(picture("'amplitude': 0, 'color': '#000000'"), 129, 128), Color::rgb(0x404040));
        QCOMPARE(pixelAt(picture("'amplitude': 0, 'opacity': 1, 'color': '#c86400', 'darken': 0.5"), 129, 128),
                 Color::rgb(0x643200));
        QCOMPARE(largestDifference(picture("'opacity': 0, 'refraction': 0"), pictureOf(sceneOf(stripes, fullLight))),
                 0);
        QVERIFY(meanDifference(picture("'opacity': 0"), picture("'opacity': 0, 'refraction': 0")) > 5);
        QCOMPARE(brightest(picture("'seed': 0", "'size': [256, 256]"), {0, 0, 256, 256}), 0);
        const QImage textured =
            picture("'amplitude': 0, 'opacity': 1, 'color': '#ffffff', 'scale': [2, 2], 'texture': '" +
                    folder_.filePath("stripes.png") + "'");
        QCOMPARE(std::pair(pixelAt(textured, 6, 9).red, pixelAt(textured, 9, 9).red),
                 (std::pair<uchar, uchar>(255, 0)));
    }

    void theWaterspoutSwaysAsStated() {
        const double t = 2 * 20 / 30.0;
        for (const int down : {-1, 1}) {
            const Mesh mesh = shapeOf<Mesh>(effect("waterspout"), 20, down > 0);
            QCOMPARE(mesh.vertices.size() / mesh.columns, 24);
            for (int i = 0; i < 24; ++i) {
                const Vec2 left = mesh.vertices[i * mesh.columns].position;
                const Vec2 right = mesh.vertices[(i + 1) * mesh.columns - 1].position;
                QVERIFY(distance((left + right) / 2, {-24 * std::sin(t + down * pi * i / 6), down * 6.0 * i}) < 1e-9);
                QCOMPARE((right.x - left.x) / 2, 8.0 + 4 * i);
            }
        }
        const Scene pinned = effect("waterspout", "'pinned': true, 'upper': false");
        QCOMPARE(evaluate(pinned).find(Id("e"))->drawings.size(), 1);
        QCOMPARE(shapeOf<Mesh>(pinned, 20).vertices[0].position.x, -8);
    }

    void aKeyedSpeedNeverJumps() {
        const Scene scene = effect("waterspout", "'keys': {'speed': [[300, 360, 'hold'], [301, 0]]}");
        QVERIFY(distance(shapeOf<Mesh>(scene, 300).vertices[0].position,
                         shapeOf<Mesh>(scene, 340).vertices[0].position) < 1e-6);
        QVERIFY(distance(shapeOf<Mesh>(scene, 300).vertices[0].position,
                         shapeOf<Mesh>(scene, 299).vertices[0].position) > 4);
    }

    void theSilhouetteRuleHoldsForEveryPixel_data() {
        QTest::addColumn<double>("darken");
        QTest::addColumn<bool>("lit");
        QTest::addColumn<int>("scale");
        QTest::newRow("plain") << 0.0 << false << 1;
        QTest::newRow("darkened") << 0.7 << false << 1;
        QTest::newRow("darkest") << 2.0 << false << 1;
        QTest::newRow("lit") << 0.0 << true << 1;
        QTest::newRow("enlarged") << 0.0 << false << 3;
    }
    void theSilhouetteRuleHoldsForEveryPixel() {
        QFETCH(double, darken);
        QFETCH(bool, lit);
        QFETCH(int, scale);
        std::mt19937 random(2);
        // Wider than one piece, with many colours close to the threshold.
        const QString level = art("specks",
                                  [&](int x, int y) {
                                      return (x / 9 + y / 7) % 3 != 0 && random() % 40 != 0
                                                 ? 0x404040 | random()
                                                 : qRgb(random() % 40, random() % 30, random() % 50);
                                  },
                                  {2200, 40});
        const QString settings = "'size': [2200, 40], 'ambient': '#a0a0a0'";
        const QImage source =
            pictureOf(sceneOf(level, settings), 0,
                      {.content = lit ? FlipbookOptions::Content::Picture : FlipbookOptions::Content::Art});
        const QImage result =
            pictureOf(effect("silhouette", QString("'darken': %1, 'lit': %2").arg(darken).arg(lit ? "true" : "false"),
                             level, settings),
                      0, {.scale = double(scale)});
        const auto isShape = [&](int x, int y) {
            const Color color = pixelAt(source, std::clamp(x, 0, 2199), std::clamp(y, 0, 39));
            return 299 * color.red + 587 * color.green + 114 * color.blue >= 70 * 255;
        };
        std::array<int, 3> seen{};
        for (int y = 0; y < result.height(); ++y)
            for (int x = 0; x < result.width(); ++x) {
                bool isInside = true;
                const int column = x / scale, row = y / scale;
                for (const int down : {-1, 0, 1})
                    for (const int across : {-1, 0, 1})
                        isInside = isInside && isShape(column + across, row + down);
                const int sort = isInside ? 0 : isShape(column, row) ? 1 : 2;
                ++seen[sort];
                for (const auto channel : {&Color::red, &Color::green, &Color::blue}) {
                    const double plain =
                        std::array<double, 3>{0, 0.45 * 255, double(pixelAt(source, column, row).*channel)}[sort];
                    QVERIFY2(std::abs(pixelAt(result, x, y).*channel - plain * std::max(1 - 0.5 * darken, 0.2)) < 0.51,
                             qPrintable(QString("%1, %2").arg(x).arg(y)));
                }
            }
        QVERIFY(std::ranges::min(seen) > 5000);
    }

    void lightsShineThroughFog() {
        const QImage picture = pictureOf(effect("fog", "'patchiness': 0, 'density': 0.4, 'color': '#ffffff'",
                                                flatLight(20, 128, 0) + box(100, 100, 10, 56)));
        for (const QPoint lit : {QPoint(0, 0), QPoint(60, 128), QPoint(255, 255)})
            QCOMPARE(pixelAt(picture, lit.x(), lit.y()), Color::rgb(0x666666));
        QCOMPARE(pixelAt(picture, 200, 128), Color());
    }

    void fogDrifts() {
        const Scene scene = effect("fog", "'speed': 12, 'churn': 0, 'size': 60", {}, fullLight);
        QVERIFY(meanDifference(pictureOf(scene, 30), pictureOf(scene)) > 5);
        QVERIFY(largestDifference(pictureOf(scene, 30).copy(12, 0, 200, 256), pictureOf(scene).copy(0, 0, 200, 256)) <=
                3);
    }

    void staticHasGrainAndLines() {
        const QImage grain = pictureOf(effect("static", "'grain': 1, 'grain_size': 2, 'scanlines': 0"));
        QVERIFY(darkest(grain, grain.rect()) < 3 && brightest(grain, grain.rect()) > 252);
        QCOMPARE(pixelAt(grain, 40, 40), pixelAt(grain, 41, 41));
        const QImage lines = pictureOf(effect("static", "'grain': 0, 'scanlines': 0.5, 'line_spacing': 2",
                                              art("white", [](int, int) { return 0xffffff; }), fullLight));
        for (int y = 0; y < 256; y += 2)
            QVERIFY(std::abs(pixelAt(lines, 7, y + 1).red - pixelAt(lines, 200, y).red - 0.3 * 255) <= 1);
    }

    void onlyWhatIsBrightBlooms() {
        const QString level = art("spots", [](int x, int y) {
            return std::abs(y - 128) > 8 ? 0 : std::abs(x - 64) <= 8 ? 0xff0000 : std::abs(x - 192) <= 8 ? 0x900000 : 0;
        });
        const QImage picture = pictureOf(effect("bloom", "'radius': 24, 'strength': 1", level, fullLight));
        QVERIFY(pixelAt(picture, 76, 128).red > 25 && pixelAt(picture, 76, 128).green == 0);
        QVERIFY(std::abs(pixelAt(picture, 76, 128).red - pixelAt(picture, 64, 116).red) <= 3);
        QCOMPARE(pixelAt(picture, 104, 128), Color());
        QCOMPARE(pixelAt(picture, 204, 128), Color());
    }

    void aRegionIsTheSameAsThatPartOfTheWhole() {
        const Scene scene =
            effect("bloom", "'threshold': 0.3",
                   art("stripes", [](int x, int) { return x / 4 % 2 == 0 ? 0xffffff : 0; }) + flatLight(20, 128, 4) +
                       box(100, 100, 10, 56) +
                       "{'type': 'water', 'position': [128, 128]}, {'type': 'fog'}, {'type': 'static'},");
        const QImage part =
            pictureOf(scene, 3, {.hasRegion = true, .regionPosition = {101, 83}, .regionSize = {50, 60}});
        QVERIFY(largestDifference(part, pictureOf(scene, 3).copy(101, 83, 50, 60)) <= 2);
    }

    void onlyLitEffectsAreDarkened() {
        const QString square =
            "'position': [128, 128], 'rate': 0, 'burst': 2, 'size': 20, 'texture': 'square', 'tint': '#606060', ";
        const QString dusk = "'size': [256, 256], 'ambient': '#808080'";
        QCOMPARE(pixelAt(pictureOf(effect("emitter", square + "'lit': true", {}, dusk)), 128, 128),
                 Color::rgb(0x303030));
        QCOMPARE(pixelAt(pictureOf(effect("emitter", square + "'lit': false", {}, dusk)), 128, 128),
                 Color::rgb(0x606060));
        QCOMPARE(pixelAt(pictureOf(effect("emitter", square + "'blend': 'additive'", {}, dusk)), 128, 128),
                 Color::rgb(0xc0c0c0));
    }
};

int main(int argc, char** argv) {
    return runHeadless<EffectsTest>(argc, argv);
}
#include "effects_test.moc"

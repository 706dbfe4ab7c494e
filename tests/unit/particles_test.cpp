#include "effects/core/parallel.h"
#include "effects/document/edits.h"
#include "effects/scene/evaluator.h"
#include "effects/scene/problems.h"
#include "tests/support/particles.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace gloam;
using namespace gloam::test;

namespace {

Scene emitterWith(const QString& keys, const QString& others = {}) {
    return sceneOf(others + "{'type': 'emitter', 'id': 'e', 'position': [100, 100], " + keys + "}");
}

/// One particle that sets off at frame 0, to the right unless `keys` say otherwise.
Scene single(const QString& keys, const QString& others = {}) {
    return emitterWith("'rate': 0, 'burst': 1, 'life': 10, 'spread': 0, " +
                           QString(keys.contains("'direction'") ? "" : "'direction': 0, ") + keys,
                       others);
}

Vec2 placeAt(const Scene& scene, int frame) {
    return dotsOf(evaluate(scene, frame)).at(0).position - Vec2{100, 100};
}

const QString busy =
    "'rate': 300, 'life': 3, 'life_variance': 0.5, 'spread': 360, 'gravity': [0, 40], 'turbulence': 30, 'orbit': 20, "
    "'collision': 'bounce', 'spin': 40, 'burst': 20, 'burst_interval': 0.7, 'follow': 'guide', "
    "'keys': {'rate': [[0, 100], [60, 400]], 'speed': [[10, 20], [90, 120]]}";
const QString busySurroundings =
    box(0, 180, 256, 20, ", 'id': 'floor'") +
    box(150, 60, 10, 60, ", 'keys': {'position': [[0, [150, 60]], [100, [190, 60]]]}") +
    "{'type': 'group', 'id': 'guide', 'keys': {'position': [[0, [60, 60]], [120, [120, 110]]]}},"
    "{'type': 'wind_zone', 'id': 'wind', 'points': [[0, 0], [256, 0], [256, 90], [0, 90]]},";

} // namespace

class ParticlesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRateAndTheLifeGiveTheCount() {
        QCOMPARE(dotsOf(evaluate(emitterWith("'rate': 90, 'life': 2"))).size(), 180);
        const Scene cold = emitterWith("'rate': 90, 'life': 2, 'prewarm': false, 'first_frame': 10");
        QCOMPARE(dotsOf(evaluate(cold, 10)).size(), 0);
        QCOMPARE(dotsOf(evaluate(cold, 40)).size(), 90);
        QCOMPARE(dotsOf(evaluate(cold, 500)).size(), 180);
    }

    void burstsComeOnceOrAgainOrOnTheirKeys() {
        const auto counts = [](const QString& keys) {
            std::vector<size_t> all;
            for (const int frame : {0, 14, 15, 30, 50})
                all.push_back(
                    dotsOf(evaluate(emitterWith("'rate': 0, 'burst': 5, 'life': 0.5, " + keys), frame)).size());
            return all;
        };
        QCOMPARE(counts("'seed': 1"), (std::vector<size_t>{5, 5, 0, 0, 0}));
        QCOMPARE(counts("'burst_interval': 1"), (std::vector<size_t>{5, 5, 0, 5, 0}));
        QCOMPARE(counts("'keys': {'fire': [[14], [15], [50]]}"), (std::vector<size_t>{0, 5, 10, 0, 5}));
    }

    void eachShapeIsFilledEvenly_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QPointF>("mean");
        QTest::addColumn<double>("meanSquare");
        QTest::newRow("point") << "'shape': 'point'" << QPointF() << 0.0;
        QTest::newRow("line") << "'shape': 'line', 'end': [60, 0]" << QPointF(30, 0) << 1200.0;
        QTest::newRow("circle") << "'shape': 'circle', 'radius': 40" << QPointF() << 800.0;
        QTest::newRow("ring") << "'shape': 'ring', 'radius': 40, 'thickness': 20" << QPointF() << 1700.0;
        QTest::newRow("box") << "'shape': 'box', 'area': [60, 120]" << QPointF() << 1500.0;
        QTest::newRow("polygon") << "'shape': 'polygon', 'points': [[0, 0], [60, 0], [0, 60]]" << QPointF(20, 20)
                                 << 1200.0;
    }
    void eachShapeIsFilledEvenly() {
        QFETCH(QString, keys);
        QFETCH(QPointF, mean);
        QFETCH(double, meanSquare);
        Vec2 sum;
        double squares = 0;
        for (const Dot& dot : dotsOf(evaluate(emitterWith(keys + ", 'rate': 0, 'burst': 40000")))) {
            const Vec2 place = dot.position - Vec2{100, 100};
            sum = sum + place / 40000;
            squares += gloam::dot(place, place) / 40000;
        }
        QVERIFY(distance(sum, {mean.x(), mean.y()}) < 0.5);
        QVERIFY(std::abs(squares - meanSquare) <= 0.02 * meanSquare);
    }

    void variancesReachBothWays() {
        const std::vector<Dot> dots =
            dotsOf(evaluate(emitterWith("'rate': 0, 'burst': 3000, 'speed': 100, 'speed_variance': 0.25, 'direction': "
                                        "0, 'spread': 60, 'size': 10, 'size_variance': 0.5"),
                            30));
        const auto spans = [&](const auto& measure, double least, double most) {
            const auto [low, high] = std::ranges::minmax(dots, {}, measure);
            return std::abs(measure(low) - least) < 0.3 && std::abs(measure(high) - most) < 0.3;
        };
        QVERIFY(spans([](const Dot& dot) { return distance(dot.position, {100, 100}); }, 75, 125));
        QVERIFY(spans([](const Dot& dot) { return angleOf(dot.position - Vec2{100, 100}); }, -30, 30));
        QVERIFY(spans([](const Dot& dot) { return dot.height; }, 5, 15));
    }

    void forcesFollowTheirFormulas() {
        QVERIFY(distance(placeAt(single("'speed': 50, 'gravity': [0, 80]"), 60), {100, 160}) < 0.01);
        QVERIFY(distance(placeAt(single("'speed': 100, 'drag': 2"), 30), {50 * (1 - std::exp(-2)), 0}) < 0.05);
        QVERIFY(distance(placeAt(single("'speed': 50, 'speed_curve': [[0, 0.5]]"), 60), {50, 0}) < 0.01);
        const QString onARing = "'speed': 0, 'shape': 'ring', 'radius': 50, ";
        const Vec2 start = placeAt(single(onARing + "'drag': 0"), 0);
        QVERIFY(distance(placeAt(single(onARing + "'radial': 40"), 30), start * (70.0 / 50)) < 0.01);
        QVERIFY(distance(placeAt(single(onARing + "'orbit': 90"), 30), perpendicular(start)) < 0.01);
        QVERIFY(distance(placeAt(single(onARing + "'tangential': 4"), 30), start + perpendicular(start) * (2.0 / 50)) <
                0.05);
        QVERIFY(length(placeAt(single("'speed': 0, 'turbulence': 50"), 30)) > 1);
    }

    void theScaleScalesTheWholeEffect() {
        const QString keys = "'speed': 50, 'gravity': [0, 80], 'size': 4";
        const Scene large = single(keys + ", 'scale': [2, 2]");
        QVERIFY(distance(placeAt(large, 20), placeAt(single(keys), 20) * 2) < 0.01);
        QCOMPARE(dotsOf(evaluate(large)).at(0).height, 8);
    }

    void windBlowsOnlyWithinItsZone() {
        const auto zone = [](const QString& keys) {
            return "{'type': 'wind_zone', 'points': [[0, 0], [150, 0], [150, 400], [0, 400]], 'direction': 90, "
                   "'strength': 60, " +
                   keys + "},";
        };
        QVERIFY(distance(placeAt(single("'speed': 0", zone("'gusts': 0")), 30), {0, 30}) < 0.01);
        QVERIFY(distance(placeAt(single("'speed': 0, 'wind': 0.5", zone("'gusts': 0")), 30), {0, 15}) < 0.01);
        QCOMPARE(placeAt(single("'speed': 0", zone("'position': [120, 0]")), 30), Vec2());
        QVERIFY(std::abs(placeAt(single("'speed': 0", zone("'gusts': 1")), 30).y - 30) > 0.5);
    }

    void curvesAndTheGradientRunOverALife() {
        const Scene scene = single("'size': 20, 'size_curve': [[0, 1], [1, 0]], 'opacity_curve': [[0, 0], [1, 1]], "
                                   "'gradient': [[0, '#ff0000'], [1, '#0000ff']], 'tint': '#80ffff', 'spin': 18");
        const Dot middle = dotsOf(evaluate(scene, 150)).at(0);
        QVERIFY(std::abs(middle.height - 10) < 0.1);
        QVERIFY(std::abs(middle.color.red - 64) <= 1 && std::abs(middle.color.blue - 128) <= 1 &&
                std::abs(middle.color.alpha - 128) <= 1);
        QVERIFY(distance(middle.axis, {0, 5}) < 0.05);
        QVERIFY(
            distance(dotsOf(evaluate(single("'size': 4, 'speed': 100, 'direction': 90, 'stretch': 0.2"), 9)).at(0).axis,
                     {0, 12}) < 0.01);
    }

    void aStripIsPlayed() {
        const QTemporaryDir folder;
        QImage strip(16, 2, QImage::Format_RGB32);
        strip.fill(Qt::white);
        strip.save(folder.filePath("spark_strip4.png"));
        const QString sprite = "'sprite': '" + folder.filePath("spark_strip4.png") + "', ";
        QCOMPARE(dotsOf(evaluate(single(sprite + "'animation': 'life'"), 160)).at(0).frame, 2);
        const Scene looping = single(sprite + "'animation': 'loop', 'sprite_fps': 10");
        QCOMPARE(dotsOf(evaluate(looping, 9)).at(0).frame, (dotsOf(evaluate(looping, 0)).at(0).frame + 3) % 4);
        const Scene missing = single("'sprite': 'gone.png'");
        QVERIFY(findProblems(missing, evaluate(missing)).at(0).message.contains("gone.png is missing"));
    }

    void particlesBounceOrDieOnCasters() {
        const QString wall = "{'type': 'wall_line', 'points': [[200, 0], [200, 256]]},";
        QVERIFY(distance(placeAt(single("'speed': 100, 'collision': 'bounce', 'bounciness': 0.5", wall), 60), {50, 0}) <
                0.2);
        QCOMPARE(dotsOf(evaluate(single("'speed': 100, 'collision': 'die'", wall), 29)).size(), 1);
        QCOMPARE(dotsOf(evaluate(single("'speed': 100, 'collision': 'die'", wall), 32)).size(), 0);
        QVERIFY(placeAt(single("'speed': 100", wall), 60).x > 199);
    }

    void noneLeavesAClosedRoom() {
        const Ring room{{20, 30}, {240, 10}, {130, 90}, {230, 250}, {95, 140}, {30, 220}};
        const QString walls = "{'type': 'wall_line', 'points': [[20, 30], [240, 10], [130, 90], [230, 250], [95, 140], "
                              "[30, 220], [20, 30]]},";
        for (const char* keys :
             {"'speed': 9000, 'bounciness': 1, 'friction': 0", "'speed': 200, 'gravity': [30, 900]"}) {
            const std::vector<Dot> dots =
                dotsOf(evaluate(emitterWith(QString(keys) + ", 'rate': 0, 'burst': 2000, 'life': 9, 'spread': 360, "
                                                            "'speed_variance': 1, 'collision': 'bounce'",
                                            walls),
                                200));
            QCOMPARE(dots.size(), 2000);
            QCOMPARE(std::ranges::count_if(dots, [&](const Dot& dot) { return !contains({room}, dot.position); }), 0);
        }
    }

    void aMovingEmitterLeavesAnEvenTrail() {
        const std::vector<Dot> dots = dotsOf(evaluate(
            emitterWith("'rate': 120, 'speed': 0, 'life': 0.5, 'keys': {'position': [[0, [0, 0]], [30, [240, 0]]]}"),
            20));
        QCOMPARE(dots.size(), 60);
        for (size_t i = 1; i < dots.size(); ++i)
            QVERIFY(std::abs(dots[i].position.x - dots[i - 1].position.x - 2) < 0.01);
    }

    void aFrameDoesNotDependOnWhatCameBefore() {
        std::mt19937 random(1);
        Scene scene = emitterWith(busy, busySurroundings);
        Animator animator;
        Evaluator evaluator;
        int frame = 0;
        for (int turn = 0; turn < 150; ++turn) {
            const auto number = [&](const Value&) { return double(20 + random() % 100); };
            switch (random() % 14) {
            case 0: scene = withField(scene, {Id("wind")}, "strength", number); break;
            case 1: scene = withField(scene, {Id("e")}, "orbit", number); break;
            case 2: scene = transformed(scene, std::array{Id("floor")}, Affine::translation({0, -1})); break;
            case 3: scene = transformed(scene, std::array{Id("guide")}, Affine::translation({1, 0}), Keys::Move); break;
            case 4:
            case 5: frame = int(random() % 300); break;
            default: frame += int(random() % 12);
            }
            evaluator.update(animator.update(scene, {frame}));
            std::vector<Dot> fresh;
            withThreads(1 + turn % 3, [&] { fresh = dotsOf(evaluate(scene, frame)); });
            QVERIFY(fresh.size() > 200);
            QVERIFY2(dotsOf(evaluator.frame()) == fresh, qPrintable(QString::number(turn)));
        }
    }

    void anotherObjectChangesNothingButTheSeedDoes() {
        const std::vector<Dot> alone = dotsOf(evaluate(emitterWith("'seed': 4")));
        QVERIFY(dotsOf(evaluate(emitterWith("'seed': 4", "{'type': 'emitter'}, {'type': 'lightning'},"))) == alone);
        QVERIFY(dotsOf(evaluate(emitterWith("'seed': 5"))) != alone);
    }

    void aLoopIsExactEvenForLivesLongerThanIt() {
        const Scene scene = emitterWith(busy, busySurroundings);
        const auto at = [&](int frame) {
            return dotsOf(evaluate(Animator().update(scene, {.frame = frame, .repetition = {20, 7}})));
        };
        QVERIFY(at(20).size() > 200);
        QVERIFY(at(27) == at(20));
        QVERIFY(at(21) != at(20));
    }

    void tooManyAreRefused() {
        const Scene scene =
            emitterWith("'rate': 2000000, 'life': 2", "{'type': 'emitter', 'rate': 1000000, 'life': 1.5},");
        const Frame frame = evaluate(scene);
        QVERIFY(dotsOf(frame).empty());
        const Problem problem = findProblems(scene, frame).at(0);
        QCOMPARE(problem.severity, Problem::Severity::Error);
        QCOMPARE(problem.message, "the scene would have 5500000 live particles, past the limit of 5000000");
    }
};

QTEST_GUILESS_MAIN(ParticlesTest)
#include "particles_test.moc"

#include "effects/core/noise.h"
#include "effects/kinds/weather/bolt.h"
#include "effects/scene/animator.h"
#include "tests/engines/game.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace gloam;
using namespace gloam::test;

/// Exports in real Godot and real LÖVE, against what Gloam itself shows.
class RuntimesTest : public QObject {
    Q_OBJECT

    Engine engine_ = Engine::Love;
    QTemporaryDir folder_;

    /// Bright art under the objects, with a pattern that shows any shift. It is wider than one chunk.
    Scene levelOf(const QString& objects, const QString& more = {}) const {
        return sceneOf("{'type': 'image', 'image': 'floor.png', 'position': [-40, 20]}, " + objects,
                       "'size': [600, 200], 'origin': [-40, 20], 'ambient': '#202838'" + more, folder_.path());
    }

    static QString lamps(double red, double blue) {
        return QString("{'type': 'point_light', 'position': [400, 100], 'radius': 300, 'color': '#ff9060', 'group': "
                       "'Red', 'intensity': %1, 'haze': 0.02}, {'type': 'point_light', 'position': [480, 150], "
                       "'radius': 250, 'color': '#80a0ff', 'group': 'Blue \\\"]]', 'intensity': %2}, ")
                   .arg(1.6 * red)
                   .arg(blue) +
               box(430, 110, 20, 20);
    }

    static void compare(const QImage& shot, const QImage& wanted, int tolerance = 2) {
        const int difference = largestDifference(shot, wanted.convertToFormat(QImage::Format_RGB32));
        QVERIFY2(difference <= tolerance, qPrintable(QString("differs by %1").arg(difference)));
    }

    static bool areNear(const Game::Numbers& a, const Game::Numbers& b, double tolerance) {
        return std::ranges::equal(a, b, [&](double x, double y) { return std::abs(x - y) <= tolerance; });
    }

    static constexpr auto course =
        "{'type': 'jump_marker', 'id': 'ledge', 'position': [300, 120]}, {'type': 'jump_marker', 'id': 'isle', "
        "'position': [260, 40]}, {'type': 'jump_pad', 'id': 'pad', 'position': [100, 120], 'marker': 'ledge', "
        "'keys': {'fire': [[5]]}}, "
        "{'type': 'wind_zone', 'position': [190, 110], 'points': [[0, 0], [0.5, 0], [0.5, 80], [0, 80]], 'marker': "
        "'isle', 'strength': 50, 'direction': 90}";

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<int>("engine");
        QTest::newRow("love") << int(Engine::Love);
        QTest::newRow("godot") << int(Engine::Godot);
    }

    void initTestCase() {
        QImage art(600, 200, QImage::Format_RGB32);
        for (int y = 0; y < art.height(); ++y)
            for (int x = 0; x < art.width(); ++x)
                art.setPixel(x, y,
                             x % 50 < 2 && y % 50 < 9 ? qRgb(9, 9, 9) : qRgb(255 - x * 7 % 32, 255 - y % 32, 255));
        QVERIFY(art.save(folder_.filePath("floor.png")));
    }

    void init() {
        QFETCH_GLOBAL(int, engine);
        engine_ = Engine(engine);
        if (Game::isInstalled(engine_))
            return;
        QVERIFY2(!qEnvironmentVariableIsSet("CI"), "CI must have both engines");
        QSKIP("This engine is not installed; see docs/exporting.md.");
    }

    void layersAddUpAsLinearLight() {
        const std::vector<std::pair<double, double>> levels{{1, 1}, {0, 1}, {1, 0}, {0.5, 0.5}, {0, 0}};
        Game game(engine_, levelOf(lamps(1, 1)), "Vault \"1\".b");
        for (const auto& [red, blue] : levels) {
            game.step("layer", "Red", {red});
            game.step("layer", "Blue \"]]", {blue});
            game.step("shot", QString("layers%1%2").arg(red).arg(blue));
            game.step("light_at", {500.5, 90.5});
        }
        std::deque<Game::Numbers> answers = game.run();
        for (const auto& [red, blue] : levels) {
            const Scene scene = levelOf(lamps(red, blue));
            compare(game.shot(QString("layers%1%2").arg(red).arg(blue)), pictureOf(scene));
            const QColor light = baked(scene).pixelColor(540, 70);
            QVERIFY(areNear(answers.front(), {light.redF(), light.greenF(), light.blueF()}, 2.0 / 255));
            answers.pop_front();
        }
    }

    void flickerKeysAndPixelArtPlay() {
        const Scene scene = levelOf(
            "{'type': 'point_light', 'position': [100, 100], 'flicker': 0.8, 'loop': 20}, {'type': 'point_light', "
            "'position': [160, 100], 'keys': {'intensity': [[0, 0], [30, 1]]}}",
            ", 'pixel_art': {'enabled': true, 'pixel_size': 2}");
        Game game(engine_, scene);
        for (const int frame : {17, 34, 51}) {
            game.step("update", {17.0 / 30});
            game.step("shot", QString("flicker%1").arg(frame));
        }
        game.run();
        for (const int frame : {17, 34, 51})
            compare(game.shot(QString("flicker%1").arg(frame)), pictureOf(scene, frame));
    }

    void causticsAndShimmerMove() {
        const Scene scene =
            levelOf("{'type': 'water_glow', 'position': [60, 60], 'points': [[0, 0], [200, 0], [0, 99]], 'loop': 24}, "
                    "{'type': 'grate_beam', 'position': [200, 60], 'loop': 12, 'haze': 0.1}");
        Game game(engine_, scene);
        game.step("update", {30.0 / 30});
        game.step("shot", "phase");
        game.step("update", {17.0 / 30});
        game.step("shot", "between");
        game.run();
        compare(game.shot("phase"), pictureOf(scene, 30));
        const QImage between = game.shot("between").convertToFormat(QImage::Format_RGBA8888);
        for (const int neighbour : {46, 48})
            QVERIFY(meanDifference(between, pictureOf(scene, 47)) <
                    meanDifference(between, pictureOf(scene, neighbour)));
    }

    void effectsAreLitOrGlowInTheirOrder() {
        const QString burst = ", 'rate': 0, 'burst': 4, 'size': 40}, ";
        const Scene scene = levelOf("{'type': 'emitter', 'name': 'Smoke', 'position': [100, 120], 'lit': true, "
                                    "'blend': 'normal'" +
                                    burst + "{'type': 'image', 'image': 'floor.png', 'position': [100, 20]}, " +
                                    "{'type': 'emitter', 'position': [300, 120], 'blend': 'additive'" + burst +
                                    "{'type': 'point_light', 'position': [120, 100]}");
        Game game(engine_, scene);
        game.step("update", {0.3});
        game.step("shot", "effects");
        game.step("update", {60});
        game.step("shot", "over");
        game.run();
        QVERIFY(largestDifference(game.shot("effects"), game.shot("over")) > 50);
        compare(game.shot("over"), pictureOf(scene, 1809));
        compare(game.shot("effects"), pictureOf(scene, 9), 3); // Anything worse than the known miss is a new fault.
        if (engine_ == Engine::Godot)
            QEXPECT_FAIL("", "The editor rounds to 8 bits after each particle, and a sheet only once", Continue);
        compare(game.shot("effects"), pictureOf(scene, 9));
    }

    void theSilhouetteMatches() {
        const auto sceneAt = [&](double darken) {
            return levelOf(QString("{'type': 'silhouette', 'darken': %1}").arg(darken));
        };
        Game game(engine_, sceneAt(0));
        game.step("shot", "silhouette");
        game.step("silhouette", {1});
        game.step("shot", "darkened");
        game.run();
        compare(game.shot("silhouette"), pictureOf(sceneAt(0)), 1);
        compare(game.shot("darkened"), pictureOf(sceneAt(1)), 1);
    }

    void aLanternLightsTheDarkPastAWallAndADoor() {
        const QString walls = box(200, 20, 16, 80) + box(200, 140, 16, 80) + box(120, 160, 20, 20, ", 'lit': true") +
                              "{'type': 'point_light', 'position': [420, 60], 'color': '#4060ff'},";
        const QString door = box(204, 100, 8, 40, ", 'live': true, 'name': 'Door'");
        const std::vector<std::pair<double, bool>> walk{{100, true}, {180, true}, {180, false}, {300, false}};
        Game game(engine_, levelOf(walls + door));
        for (int i = 0; const auto& [x, isShut] : walk) {
            game.step("caster", "Door", {double(isShut)});
            game.step("lantern", {x, 120, 200});
            game.step("shot", QString("lantern%1").arg(i));
            game.step("light_at", {263.5, 120.5});
            game.step("player", {x, 128});
            game.step("shot", QString("walk%1").arg(i++));
            game.step("player", {-100, 0});
        }
        game.step("box", {280, 120, 6});
        game.step("light_at", {263.5, 120.5});
        const std::deque<Game::Numbers> answers = game.run();

        for (int i = 0; const auto& [x, isShut] : walk) {
            const QString lantern =
                QString("{'type': 'point_light', 'position': [%1, 120], 'source_radius': 0, 'live': true}").arg(x);
            const Scene scene = levelOf(walls + (isShut ? door : QString()) + lantern);
            // Only the edges of shadows differ, which the editor antialiases.
            const QImage shot = game.shot(QString("lantern%1").arg(i)).convertToFormat(QImage::Format_RGBA8888);
            QVERIFY2(meanDifference(shot, pictureOf(scene)) < 0.5,
                     qPrintable(toText(meanDifference(shot, pictureOf(scene)))));
            QVERIFY(std::abs(255 * answers[i][2] - pixelAt(pictureOf(scene), 303, 100).blue) <= 2);
            QVERIFY(qRed(game.shot(QString("walk%1").arg(i++)).pixel(int(x) + 40, 100)) > 230);
        }
        QVERIFY(answers[2][0] > answers[1][0] + 0.3);
        QVERIFY(areNear(answers[4], answers[0], 0.01));
    }

    void aKeyedBeamAndDoorPlayLive() {
        const Scene scene = levelOf(
            "{'type': 'point_light', 'position': [100, 120], 'radius': 400, 'source_radius': 0, 'cone': true, 'color': "
            "'#ffc080', 'intensity': 2, 'falloff': 'smooth', 'live': true, 'keys': {'rotation': [[0, -90], [20, "
            "30]]}}, " +
            box(200, 100, 6, 30, ", 'live': true, 'keys': {'rotation': [[0, 0], [20, 40]]}"));
        Game game(engine_, scene);
        game.step("update", {0.6});
        game.step("shot", "beam");
        game.step("light_at", {163.5, 105.5});
        const std::deque<Game::Numbers> answers = game.run();
        const QImage shot = game.shot("beam").convertToFormat(QImage::Format_RGBA8888);
        QVERIFY2(meanDifference(shot, pictureOf(scene, 18)) < 0.5,
                 qPrintable(toText(meanDifference(shot, pictureOf(scene, 18)))));
        QVERIFY(meanDifference(shot, pictureOf(scene, 17)) > 1);
        QVERIFY(std::abs(255 * answers[0][2] - pixelAt(pictureOf(scene, 18), 203, 85).blue) <= 2);
    }

    void aPartyFromEightDirectionsJumpsAsTheCommandSays() {
        const QString settings = "'size': [400, 240], 'party': {'landing_frames': 2}";
        const QString path = folder_.filePath("course.gloam");
        writeFile(path, sceneJson(course, settings));
        Game game(engine_, sceneOf(course, settings));
        std::vector<Game::Numbers> wanted;
        for (int way = 0; way < 8; ++way) {
            const auto placeAt = [&](double away) {
                return Vec2{100, 120} + roundedTo(directionOf(45 * way) * away, 1);
            };
            QStringList arguments{"jumps", path};
            for (const double away : {7, 31, 55})
                arguments << "--from" << toText(placeAt(away).x) + ',' + toText(placeAt(away).y);
            QProcess gloam;
            gloam.start(GLOAM_PROGRAM, arguments);
            QVERIFY(gloam.waitForFinished());
            const QJsonValue jump = QJsonDocument::fromJson(gloam.readAllStandardOutput())["jumps"][0];

            game.step("party",
                      {placeAt(60).x, placeAt(60).y, placeAt(31).x, placeAt(31).y, placeAt(55).x, placeAt(55).y});
            game.step("update", {0.013});
            game.step("move", {placeAt(7).x, placeAt(7).y});
            game.step("update", {0.013});
            // At 30, 60, 90 and 120 frames a second.
            const int parts = way % 4 + 1;
            for (int frame = 0; frame < jump["actors"][0]["path"].toArray().size(); ++frame) {
                game.step("poses");
                for (int part = 0; part < parts; ++part)
                    game.step("update", {1.0 / 30 / parts});
                Game::Numbers& poses = wanted.emplace_back(1, double(frame >= jump["control_frame"].toInt()));
                for (int member = 0; member < 3; ++member)
                    for (int axis = 0; axis < 3; ++axis)
                        poses.push_back(jump["actors"][member]["path"][frame][axis].toDouble());
            }
            game.step("update", {1});
        }
        game.step("signals");
        wanted.push_back({8, 8, 8});
        game.step("wind_at", {190.25, 150});
        wanted.push_back({0, 50});

        const std::deque<Game::Numbers> answers = game.run();
        QVERIFY(wanted.size() > 8 * 20);
        QCOMPARE(answers.size(), wanted.size());
        for (size_t i = 0; i < wanted.size(); ++i)
            QVERIFY2(areNear(answers[i], wanted[i], 1e-3),
                     qPrintable(QString("answer %1 of %2").arg(i).arg(wanted.size())));
    }

    void aSlowFrameSkipsNoPadAndNoLanding() {
        Game game(engine_, sceneOf(course));
        game.step("party", {100, 60});
        game.step("move", {100, 180});
        game.step("update", {1});
        game.step("poses");
        game.step("update", {5});
        game.step("poses");
        game.step("jump", "pad");
        game.step("update", {5});
        game.step("poses");
        const std::deque<Game::Numbers> wanted{{0, 100, 180, 0}, {1, 260, 40, 0}, {1, 300, 120, 0}};
        QVERIFY(game.run() == wanted);
    }

    void lightningTakesTheSameStepsFromTheSameDice() {
        Game game(engine_, sceneOf({}));
        std::deque<Game::Numbers> wanted;
        for (const Vec2 to : {Vec2{10, 20}, {14, 22}, {250, 200}, {-300, 21}}) {
            Game::Numbers numbers{10, 20, to.x, to.y};
            for (Dice dice(0, 7); numbers.size() < 200;)
                numbers.push_back(dice.next());
            game.step("strand", numbers);
            wanted.emplace_back();
            if (const Bolt bolt = boltOf({}, {10, 20}, to, 1, 7, 7); !bolt.strands.empty())
                for (const Vec2 point : bolt.strands.front())
                    wanted.back().insert(wanted.back().end(), {point.x, point.y});
        }
        game.step("bolt", {20, 128, 236, 128});
        game.step("shot", "bolt");
        game.step("update", {0.1});
        game.step("shot", "redrawn");
        const std::deque<Game::Numbers> answers = game.run();
        QCOMPARE(answers.size(), wanted.size());
        for (size_t i = 0; i < wanted.size(); ++i)
            QVERIFY(areNear(answers[i], wanted[i], 1e-3));
        QVERIFY(brightest(game.shot("bolt"), {120, 100, 16, 56}) > 150);
        QCOMPARE(brightest(game.shot("bolt"), {0, 0, 256, 100}), 0);
        QVERIFY(largestDifference(game.shot("bolt"), game.shot("redrawn")) > 100);
    }

    void aLevelOfManyCastersLoads() {
        QStringList boxes;
        for (int i = 0; i < 1200; ++i)
            boxes.push_back(box(10 + i % 40 * 6, 10 + i / 40 * 6, 2, 2)); // NOLINT(bugprone-integer-division)
        Game game(engine_, sceneOf(boxes.join(QString())));
        game.step("lantern", {250, 185, 100});
        game.step("light_at", {253, 185});
        game.step("light_at", {243, 185});
        const std::deque<Game::Numbers> answers = game.run();
        QVERIFY(answers[0][0] > 0.9);
        QCOMPARE(answers[1][0], 0);
    }

    void theDemoRuns() {
        const QTemporaryDir demo;
        exportFor(engine_, withSetting(levelOf(lamps(1, 1) + course), "export.with_art", true), demo.path());
        writeFile(demo.filePath("conf.lua"), R"(
            function love.conf(settings) settings.modules.audio = false end
            function love.errorhandler(message) print(message) os.exit(1) end
            function love.run()
              love.load() love.keypressed("1") love.keypressed("space") love.update(0.1) love.draw() os.exit(0)
            end)");
        QCOMPARE(errorOf([&] { Game::launch(engine_, demo.path(), {"--quit-after", "5"}); }), QString());
    }
};

int main(int argc, char** argv) {
    return runHeadless<RuntimesTest>(argc, argv);
}

#include "runtimes_test.moc"

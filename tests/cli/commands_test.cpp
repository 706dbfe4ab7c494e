#include "effects/core/files.h"
#include "tests/support/scenes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace gloam;
using namespace gloam::test;

class CommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    QProcess process_;
    QString out_;
    QString errors_;

    QString path(const QString& name) const { return folder_->filePath(name); }

    void start(const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        process_.setProcessEnvironment(environment);
        process_.setWorkingDirectory(folder_->path());
        process_.start(GLOAM_PROGRAM, arguments);
    }

    /// The exit status, or −1 for a crash.
    int finish() {
        process_.waitForFinished(120'000);
        out_ = process_.readAllStandardOutput();
        errors_ = process_.readAllStandardError();
        return process_.exitStatus() == QProcess::NormalExit ? process_.exitCode() : -1;
    }

    int gloam(const QString& commandLine) {
        start(QProcess::splitCommand(commandLine));
        return finish();
    }

    /// Art with a pattern that shows any shift, wider than one texture.
    QImage writeLevel() {
        QImage art(2300, 600, QImage::Format_RGB32);
        for (int y = 0; y < art.height(); ++y)
            for (int x = 0; x < art.width(); ++x)
                art.setPixel(x, y, qRgb(x * 37 % 256, y * 53 % 256, 255));
        QDir(folder_->path()).mkpath("my 关卡/art");
        art.save(path("my 关卡/art/地面 1.png"));
        writeFile(path("my 关卡/level 一.gloam"),
                  sceneJson("{'type': 'image', 'image': 'art/地面 1.png', 'position': [-100, 50]}, {'type': "
                            "'point_light', 'position': [1900, 500], 'radius': 500}," +
                                box(1950, 450, 30, 90),
                            "'size': [2300, 600], 'origin': [-100, 50], 'ambient': '#303050'"));
        return art;
    }

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        writeFile(path("a.gloam"), sceneJson(flatLight(20, 128, 5) + box(100, 100, 20, 50)));
    }

    void bakeWritesTheLightmapAndItsStats() {
        QCOMPARE(gloam("bake a.gloam -o light.png --stats --threads 3"), 0);
        QCOMPARE(errors_, "");
        QVERIFY(QJsonDocument::fromJson(out_.toUtf8())["solve_ms"].toDouble() > 0);
        const QImage light(path("light.png"));
        QVERIFY(!light.hasAlphaChannel());
        QCOMPARE(light.pixelColor(50, 128), Qt::white);
        QCOMPARE(light.pixelColor(200, 128), Qt::black);

        QCOMPARE(gloam("bake a.gloam -o shadow.png --pass shadow --scale 0.5"), 0);
        const QImage shadow(path("shadow.png"));
        QCOMPARE(shadow.size(), QSize(128, 128));
        QCOMPARE(shadow.pixelColor(100, 64), QColor(0, 0, 0, 58));
    }

    void theFileDoesNotDependOnThreads() {
        writeFile(path("room.gloam"), generatedScene("room", 1));
        QCOMPARE(gloam("bake room.gloam -o one.png --threads 1") + gloam("bake room.gloam -o five.png --threads 5"), 0);
        QVERIFY(readFile(path("one.png")) == readFile(path("five.png")));
    }

    void renderIsTheArtTimesTheBake() {
        QImage expected = writeLevel();
        QCOMPARE(gloam("render \"my 关卡/level 一.gloam\" -o art.png --unlit"), 0);
        QCOMPARE(errors_, "");
        QCOMPARE(largestDifference(QImage(path("art.png")), expected), 0);

        QCOMPARE(gloam("bake \"my 关卡/level 一.gloam\" -o \"光 map.png\"") +
                     gloam("render \"my 关卡/level 一.gloam\" -o lit.png"),
                 0);
        QVERIFY(largestDifference(QImage(path("lit.png")), multiplied(expected, QImage(path("光 map.png")))) <= 1);
    }

    void renderIsOverBlackUnlessAsked() {
        QCOMPARE(gloam("render a.gloam -o black.png") + gloam("render a.gloam -o clear.png --transparent"), 0);
        QCOMPARE(QImage(path("black.png")).pixelColor(50, 128), Qt::black);
        QCOMPARE(QImage(path("clear.png")).pixelColor(50, 128).alpha(), 0);
    }

    void badInputFailsAndLeavesEarlierOutputWhole_data() {
        QTest::addColumn<QByteArray>("scene");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("message");
        QTest::newRow("cut off") << sceneJson("").chopped(5) << "" << "bad.gloam:1:";
        QTest::newRow("wrong type") << sceneJson("{'type': 'point_light', 'radius': true}") << ""
                                    << "objects[0].radius: expected a number";
        QTest::newRow("negative") << sceneJson("{'type': 'circle_caster', 'radius': -1}") << ""
                                  << "objects[0].radius: must be at least 0";
        QTest::newRow("newer") << sceneJson("").replace(": 1,", ": 7,") << "" << "format version 7 is newer";
        QTest::newRow("too large") << sceneJson("", "'size': [70000, 10]") << "" << "past the limit of 65536";
        QTest::newRow("scaled too large")
            << sceneJson("", "'size': [60000, 10]") << "--scale 2" << "past the limit of 65536";
        QTest::newRow("missing sprite") << sceneJson("{'type': 'sprite_caster', 'image': 'art/tree.png'}") << ""
                                        << "tree.png is missing";
        QTest::newRow("not an image") << sceneJson("{'type': 'sprite_caster', 'image': 'a.gloam'}") << ""
                                      << "a.gloam cannot be read";
    }

    void badInputFailsAndLeavesEarlierOutputWhole() {
        QFETCH(const QByteArray, scene);
        QFETCH(const QString, options);
        QFETCH(const QString, message);
        writeFile(path("bad.gloam"), scene);
        writeFile(path("out.png"), "earlier");
        QCOMPARE(gloam("bake bad.gloam -o out.png " + options), 1);
        QVERIFY2(errors_.startsWith("bad.gloam") && errors_.contains(message), qPrintable(errors_));
        QCOMPARE(readFile(path("out.png")), "earlier");
    }

    void anOutputThatCannotBeWrittenIsNamed() {
        QCOMPARE(gloam("bake a.gloam -o nowhere/out.png"), 1);
        QVERIFY(errors_.contains("out.png: cannot be written: the folder nowhere does not exist"));
        QDir(folder_->path()).mkdir("folder.png");
        QCOMPARE(gloam("render a.gloam -o folder.png"), 1);
        QVERIFY(errors_.contains("folder.png: cannot be written: it is a folder"));
    }

    void anOutputNeverReplacesTheScenesArt() {
        const QImage art = writeLevel();
        QCOMPARE(gloam("bake \"my 关卡/level 一.gloam\" -o \"my 关卡/art/../art/地面 1.png\""), 1);
        QCOMPARE(QImage(path("my 关卡/art/地面 1.png")), art);
    }

    void aFullDiskOrCtrlCLeavesEarlierOutputWhole() {
#ifdef Q_OS_UNIX
        writeFile(path("out.png"), "earlier");
        process_.setChildProcessModifier([] {
            const rlimit limit{500, 500};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &limit);
        });
        const int status = gloam("bake a.gloam -o out.png");
        process_.setChildProcessModifier({});
        QCOMPARE(status, 1);
        QVERIFY2(errors_.contains("out.png: cannot be written"), qPrintable(errors_));

        writeFile(path("huge.gloam"), sceneJson(flatLight(0, 0, 5, 90000), "'size': [65536, 65536]"));
        start({"bake", "huge.gloam", "-o", "out.png"});
        QTest::qWait(1500);
        kill(pid_t(process_.processId()), SIGINT);
        QCOMPARE(finish(), 1);
        QVERIFY(errors_.contains("Cancelled"));
        QCOMPARE(readFile(path("out.png")), "earlier");
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden).size(), 3);
#else
        QSKIP("Needs POSIX signals");
#endif
    }

    void onlyWhatNeedsAMissingImageFails() {
        writeFile(path("a.gloam"), sceneJson("{'type': 'image', 'name': 'Floor', 'image': 'floor.png'}"));
        QCOMPARE(gloam("bake a.gloam -o out.png"), 0);
        QCOMPARE(gloam("render a.gloam -o out.png"), 1);
        QVERIFY(errors_.contains("floor.png is missing"));
        QCOMPARE(gloam("check a.gloam"), 1);
        QVERIFY(out_.startsWith("a.gloam: error: Floor (image-1): the image"));
    }

    void bakeAndRenderTakeAFrame() {
        writeFile(path("a.gloam"),
                  sceneJson("{'type': 'image', 'image': ':/examples/crypt/art/floor.png'}",
                            "'size': [64, 64], 'keys': {'ambient': [[0, '#000000'], [10, '#ffffff']]}"));
        QCOMPARE(gloam("bake a.gloam -o light.png --frame 4"), 0);
        QCOMPARE(QImage(path("light.png")).pixelColor(3, 3), QColor(102, 102, 102));
        QCOMPARE(gloam("render a.gloam -o lit.png --frame 10") + gloam("render a.gloam -o art.png --unlit") +
                     gloam("render a.gloam -o dark.png"),
                 0);
        QCOMPARE(QImage(path("lit.png")), QImage(path("art.png")));
        QCOMPARE(brightest(QImage(path("dark.png")), {0, 0, 64, 64}), 0);
    }

    void jumpsPrintsEveryPadsCutscene() {
        writeFile(
            path("a.gloam"),
            sceneJson("{'type': 'jump_marker', 'id': 'm', 'position': [300, 300]}, {'type': 'jump_pad', 'id': 'lost'},"
                      "{'type': 'jump_pad', 'id': 'pad', 'position': [100, 300], 'marker': 'm'}"));
        QCOMPARE(gloam("jumps a.gloam --from 90,310.5 --from -20,0"), 0);
        QVERIFY(errors_.contains("(lost): it has no marker"));
        const QJsonDocument json = QJsonDocument::fromJson(out_.toUtf8());
        QCOMPARE(json["fps"], 30);
        QCOMPARE(json["jumps"].toArray().size(), 1);
        const QJsonValue jump = json["jumps"][0];
        QCOMPARE(jump["pad"], "pad");
        QCOMPARE(jump["control_frame"], 10);
        QCOMPARE(jump["actors"][2]["launch_frame"], 6);
        QCOMPARE(jump["actors"][2]["land_frame"], 16);
        QCOMPARE(jump["actors"][0]["path"].toArray().size(), 17);
        QCOMPARE(jump["actors"][0]["path"][1], QJsonArray({111, 309.45, 14.64}));
        QCOMPARE(jump["actors"][0]["path"][16], QJsonArray({300, 300, 0}));
        QCOMPARE(jump["actors"][1]["path"][3], QJsonArray({-20, 0, 0}));
        QCOMPARE(jump["actors"][2]["path"][0], QJsonArray({52, 300, 0}));
        for (const char* bad :
             {"--from 1", "--from 1,2,3", "--from nan,0", "--from 0,0 --from 0,0 --from 0,0 --from 0,0", "--frame -1"})
            QVERIFY2(gloam(QString("jumps a.gloam ") + bad) == 2, bad);
    }

    void checkListsWarningsAndSucceeds() {
        QCOMPARE(gloam("check a.gloam"), 0);
        QCOMPARE(out_, "");
        writeFile(path("a.gloam"),
                  sceneJson("{'type': 'point_light', 'name': 'two\\nlines', 'raduis': 3}," + box(0, 0, 0, 9)));
        QCOMPARE(gloam("check a.gloam"), 0);
        QCOMPARE(out_.count('\n'), 2);
        QVERIFY(out_.contains("\"raduis\" is unknown") && out_.contains("has no area"));
    }

    void badArgumentsGiveStatusTwo() {
        for (const char* line : {"bake", "bake a.gloam", "bake a.gloam -o a.gloam", "bake a.gloam b.gloam -o o.png",
                                 "bake a.gloam -o o.png --scale 0", "bake a.gloam -o o.png --scale nan",
                                 "bake a.gloam -o o.png --threads 1.5", "bake a.gloam -o o.png --pass dark",
                                 "check a.gloam --fast", "bkae a.gloam", "--frobnicate"})
            QVERIFY2(gloam(line) == 2 && errors_.startsWith("gloam: "), line);
        QCOMPARE(gloam("--help") + gloam("--version") + gloam("bake --help"), 0);
        QVERIFY(out_.contains("--scale"));
    }

    void theEditorSaysSoWhenThereIsNoDisplay() {
#ifdef Q_OS_LINUX
        QCOMPARE(gloam("a.gloam"), 1);
        QVERIFY(errors_.contains("needs a display"));
#else
        QSKIP("There is always a display");
#endif
    }

    void optionsOverrideTheScenesBakeSettings() {
        writeFile(path("a.gloam"),
                  sceneJson(flatLight(9, 9, 0), "'size': [256, 128], 'bake': {'scale': 0.5, 'bits': 16}"));
        QCOMPARE(gloam("bake a.gloam -o a.png"), 0);
        QCOMPARE(QImage(path("a.png")).size(), QSize(128, 64));
        QCOMPARE(QImage(path("a.png")).depth(), 64);
        QCOMPARE(gloam("bake a.gloam -o b.png --scale 1 --bits 8 --region 0,0,150,90 --chunk 100 --padding 4"), 0);
        QCOMPARE(
            QJsonDocument::fromJson(readFile(path("b.json")))["chunks"][1].toObject(),
            (QJsonObject{{"file", "b_1_0.png"}, {"x", 100}, {"y", 0}, {"width", 50}, {"height", 90}, {"padding", 4}}));
        QCOMPARE(QImage(path("b_1_0.png")).size(), QSize(58, 98));
        QCOMPARE(QImage(path("b_1_0.png")).depth(), 32);
    }

    void textureWritesASpriteOrAStripOfFrames() {
        writeFile(
            path("a.gloam"),
            sceneJson("{'type': 'point_light', 'id': 'lamp', 'radius': 40}, {'type': 'sun', 'id': 'sun'}, {'type': "
                      "'water_glow', 'id': 'pool', 'points': [[0, 0], [50, 0], [0, 50]]}"));
        QCOMPARE(gloam("texture a.gloam --object lamp -o lamp.png"), 0);
        QCOMPARE(QImage(path("lamp.png")).size(), QSize(80, 80));
        QCOMPARE(gloam("texture a.gloam --object pool -o pool.png --size 32 --frames 5"), 0);
        QCOMPARE(QImage(path("pool.png")).size(), QSize(160, 32));
        QCOMPARE(gloam("texture a.gloam --object sun -o sun.png"), 1);
        QVERIFY(!QFileInfo::exists(path("sun.png")));
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"

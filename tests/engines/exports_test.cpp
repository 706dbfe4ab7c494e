#include "effects/scene/animator.h"
#include "tests/engines/game.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace gloam;
using namespace gloam::test;

/// What an export writes, and what it leaves alone. It needs no engine.
class ExportsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;

    QString path(const QString& name) const { return folder_->filePath(name); }
    EngineResult write(Engine engine, const Scene& scene, const QString& name = "level") const {
        return exportFor(engine, scene, folder_->path(), name);
    }
    QJsonDocument manifestOf(const QString& objects) const {
        return QJsonDocument::fromJson(readFile(write(Engine::Json, sceneOf(objects)).mainFile));
    }
    QMap<QString, QByteArray> contents() const {
        QMap<QString, QByteArray> files;
        for (const QFileInfo& file :
             QDir(folder_->path()).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
            files[file.fileName()] = file.isFile() ? readFile(file.filePath()) : QByteArray();
        return files;
    }

    static Scene lit(const QStringList& groups) {
        QStringList lights;
        for (const QString& group : groups)
            lights.push_back(QString("{'type': 'point_light', 'position': [%1, 90], 'group': '%2'}")
                                 .arg(toText(50.0 * groups.size()), group));
        return sceneOf(lights.join(", "));
    }

private Q_SLOTS:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void theManifestListsWhatAGameNeeds() {
        const QJsonDocument manifest = manifestOf(
            "{'type': 'point_light', 'group': 'Fire', 'flicker': 0.3, 'loop': 24}, {'type': 'point_light', 'name': "
            "'Sweep', 'position': [60, 60], 'cone': true, 'keys': {'rotation': [[0, 0], [8, 360]]}}, {'type': "
            "'circle_caster', 'position': [200, 30], 'live': true, 'keys': {'position': [[0, [200, 30]], [4, [200, "
            "70]]]}}, {'type': 'emitter', 'position': [128, 128], 'blend': 'additive'}, {'type': 'jump_marker', 'id': "
            "'ledge', 'position': [9, 8]}, {'type': 'jump_pad', 'marker': 'ledge'}, {'type': 'wind_zone'}, {'type': "
            "'lightning', 'flash': 1, 'position': [100, 10]}, {'type': 'silhouette', 'darken': 0.5}");
        QCOMPARE(manifest["layers"][0]["name"].toString(), "Fire");
        QCOMPARE(manifest["layers"][0]["gain"]["frames"].toArray().size(), 24);
        QCOMPARE(QImage(path(manifest["layers"][0]["chunks"][0]["file"].toString())).size(), QSize(258, 258));
        const QJsonValue sweep = manifest["lights"][0]["track"];
        QCOMPARE(sweep["loop_from"].toInt(-1), 0);
        QCOMPARE(sweep["frames"][2][2].toDouble(), 90);
        QCOMPARE(manifest["lights"][1]["track"]["frames"].toArray().size(),
                 manifest["flipbooks"][1]["frames"].toArray().size());
        const QJsonValue door = manifest["casters"][0]["track"];
        QCOMPARE(door["loop_from"].toInt(), 4);
        QCOMPARE(door["frames"][4][1].toDouble(), 70);
        QCOMPARE(manifest["flipbooks"][0]["blend"].toString(), "add");
        QCOMPARE(manifest["flipbooks"][1]["blend"].toString(), "premultiplied");
        QCOMPARE(manifest["markers"][0]["y"].toDouble(), 8);
        QCOMPARE(manifest["pads"][0]["to_x"].toDouble(), 9);
        QCOMPARE(manifest["wind_zones"].toArray().size(), 1);
        QCOMPARE(manifest["silhouette"]["darken"].toDouble(), 0.5);
        QCOMPARE(manifest["tracks"][0]["keys"][1]["value"].toDouble(), 360);
        QCOMPARE(manifest["party"]["members"].toArray().size(), 3);
        QCOMPARE(manifest["files"].toObject().keys(), contents().keys().filter(".png"));
    }

    void itNamesWhatItLeavesOut() {
        const Scene scene = sceneOf(
            "{'type': 'bloom', 'id': 'bloom'}, {'type': 'water_glow', 'id': 'glow'}, {'type': 'point_light', 'id': "
            "'soft', 'live': true}, {'type': 'circle_caster', 'id': 'rock', 'keys': {'position': [[0, [90, 90]], [4, "
            "[99, 90]]]}}, {'type': 'point_light', 'id': 'plain', 'position': [200, 200]}");
        QStringList named;
        for (const Problem& note : write(Engine::Love, scene).warnings)
            named.push_back(note.object.text());
        named.sort();
        QCOMPARE(named, QStringList({"bloom", "glow", "rock", "soft"}));
        QCOMPARE(QJsonDocument::fromJson(readFile(path("level.json")))["notes"].toArray().size(), 4);
    }

    void exportingAgainRemovesOnlyItsOwnLeftovers() {
        writeFile(path("level.light7_0_0.png"), "mine");
        write(Engine::Love, lit({"a"}), "other");
        write(Engine::Love, lit({"a", "b", "c"}));
        writeFile(path("level.light2_0_0.png"), "painted over");
        write(Engine::Json, lit({"a"}));
        QCOMPARE(contents().keys().filter("level"),
                 QStringList({"level.json", "level.light0_0_0.png", "level.light2_0_0.png", "level.light7_0_0.png"}));
        QVERIFY(QFile::exists(path("gloam_scene.lua"))); // The other scene needs it.
    }

    void aFileThatIsNotItsOwnStopsIt_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"level.json", "level.light0_0_0.png", "level.light1_0_0.png", "gloam_jumps.lua"})
            QTest::newRow(name) << name;
    }

    void aFileThatIsNotItsOwnStopsIt() {
        QFETCH(QString, name);
        write(Engine::Love, lit({"a"}));
        writeFile(path(name), "{}");
        const QMap<QString, QByteArray> before = contents();
        QVERIFY(errorOf([&] { write(Engine::Love, lit({"a", "b"})); }).contains(name));
        QCOMPARE(contents(), before);
    }

    void theGamesOwnStartIsKept() {
        writeFile(path("main.lua"), "mine");
        const EngineResult result = write(Engine::Love, withSetting(lit({"a"}), "export.with_art", true));
        QCOMPARE(readFile(path("main.lua")), "mine");
        QVERIFY(result.warnings.back().message.contains("main.lua"));
    }

    void aCancelledExportLeavesTheLastOneWhole() {
        write(Engine::Godot, lit({"a"}));
        const QMap<QString, QByteArray> before = contents();
        const Scene scene = withSetting(lit({"a", "b"}), "export.with_art", true);
        for (const QString& folder : {folder_->path(), path("new")}) {
            Progress progress;
            const auto cancelOnceTheLightIsWritten = [&]() -> OffscreenContext& {
                progress.cancel();
                return openGl();
            };
            Scene withArt = scene;
            withArt.put(sceneOf("{'type': 'emitter', 'id': 'e'}").share(Id("e")));
            QVERIFY_THROWS_EXCEPTION(
                Cancelled,
                exportToEngine({withArt, "level", folder, progress, 0, cancelOnceTheLightIsWritten}, "level"));
            QCOMPARE(contents(), before);
        }
    }

    void namesCannotLeadOutside() {
        const QString inside = path("a/b");
        for (const Engine engine : {Engine::Godot, Engine::GameMaker, Engine::Love, Engine::Json})
            for (const QString name : {"../../up", "main", "gloam_scene", ""})
                QCOMPARE(QFileInfo(exportFor(engine, lit({"../x"}), inside, name).mainFile).path(), inside);
        QCOMPARE(contents().keys(), QStringList{"a"});
        QCOMPARE(QDir(path("a")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"b"});
        QVERIFY(!QFile::exists(inside + "/main.lua"));
    }

    void theCommandUsesTheScenesSettings() {
        const auto gloam = [&](const QStringList& more) {
            return QProcess::execute(GLOAM_PROGRAM, QStringList{"export", path("My level.gloam")} + more);
        };
        writeFile(path("My level.gloam"), sceneJson({}));
        QCOMPARE(gloam({}), 2);
        QCOMPARE(gloam({"-o", path("x"), "--to", "unity"}), 2);
        QCOMPARE(gloam({"-o", path("My level.gloam")}), 1);
        QCOMPARE(gloam({"-o", path("godot"), "--to", "godot", "--with-art"}), 0);
        QVERIFY(QFile::exists(path("godot/My level.tscn")) && QFile::exists(path("godot/project.godot")));
        writeFile(path("My level.gloam"), sceneJson({}, "'export': {'output': 'game/light', 'to': 'love'}"));
        QCOMPARE(gloam({}), 0);
        QVERIFY(QFile::exists(path("game/light/My level.lua")));
    }

    void theGameMakerScriptParsesAndItsJumpsMatch() {
        const QDir checker(GLOAM_SOURCE_DIR "/tests/engines/gml");
        if (!checker.exists("node_modules") && !qEnvironmentVariableIsSet("CI"))
            QSKIP("The GML parser is not installed; see docs/exporting.md.");
        const Scene scene = sceneOf(
            "{'type': 'jump_marker', 'id': 'a', 'position': [240, 120]}, {'type': 'jump_marker', 'id': 'b', "
            "'position': [200, 20]}, {'type': 'jump_pad', 'position': [60, 120], 'marker': 'a'}, {'type': 'wind_zone', "
            "'points': [[150, 100], [170, 100], [160, 160]], 'marker': 'b'}, {'type': 'point_light', 'haze': 0.1, "
            "'flicker': 0.2}, {'type': "
            "'emitter', 'position': [30, 30]}, " +
            box(90, 20, 10, 10));
        write(Engine::GameMaker, scene);
        QProcess node;
        node.setProcessChannelMode(QProcess::MergedChannels);
        node.start("node", {checker.filePath("check.js"), folder_->path(), "level"});
        node.waitForFinished();
        const QByteArray output = node.readAll();
        QVERIFY2(node.exitCode() == 0, output);

        Animator animator;
        animator.update(scene, {});
        const Course course = animator.course();
        const std::vector<std::optional<Vec2>> starts{Vec2{60, 120}, Vec2{40, 130}, Vec2{20, 140}};
        const Cutscene wanted =
            planCutscene(course.launchers[0], starts, scene.settings().routine(), course.deflectors);
        QVERIFY(!wanted.flights[0].catches.empty());
        const QJsonDocument frames = QJsonDocument::fromJson(output);
        for (int frame = 0; frame <= wanted.lastLanding; ++frame) {
            QCOMPARE(frames[frame][0].toInt(-1), int(frame >= wanted.controlFrame));
            for (int column = 1; const Flight& flight : wanted.flights)
                for (const double number :
                     {flight.at(frame).ground.x, flight.at(frame).ground.y, flight.at(frame).height})
                    QVERIFY(std::abs(frames[frame][column++].toDouble(-1) - number) < 1e-6);
        }
    }
};

int main(int argc, char** argv) {
    return runHeadless<ExportsTest>(argc, argv);
}

#include "exports_test.moc"

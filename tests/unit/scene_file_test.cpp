#include "effects/core/files.h"
#include "effects/document/edits.h"
#include "effects/document/examples.h"
#include "effects/scene/evaluator.h"
#include "effects/scene/problems.h"
#include "effects/scene/scene_file.h"
#include "tests/support/scenes.h"

#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace gloam;
using namespace gloam::test;

namespace {

/// Laid out as Gloam writes it.
QByteArray tidyFile() {
    return readFile(GLOAM_SOURCE_DIR "/tests/data/tidy.gloam");
}

Scene read(const QByteArray& bytes) {
    return readScene(bytes, allKinds(), "test.gloam", "/game/levels");
}
QByteArray rewritten(const QByteArray& bytes) {
    return writeScene(read(bytes), "/game/levels");
}

} // namespace

class SceneFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savingAnUnchangedSceneChangesNoByte() { QCOMPARE(rewritten(tidyFile()), tidyFile()); }

    void imagePathsFollowTheFile() {
        QVERIFY(writeScene(read(tidyFile()), "/game").contains(R"("image": "my art/部屋.png")"));
    }

    void filesAsPeopleSaveThemReadAlike_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto changed = [](const char* from, const char* to) { return tidyFile().replace(from, to); };
        QTest::newRow("BOM") << "\xef\xbb\xbf" + tidyFile();
        QTest::newRow("CRLF") << changed("\n", "\r\n");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(tidyFile())));
        QTest::newRow("upper-case colour") << changed("#20a0ff", "#20A0FF");
        QTest::newRow("colour without #") << changed("#20a0ff", "20a0ff");
        QTest::newRow("capital choice") << changed("smooth", "Smooth");
        QTest::newRow("trailing commas") << changed("\n    }", ",\n    }").replace("\n  ]", ",\n  ]");
        QTest::newRow("backslashes") << changed("../my art/", R"(..\\my art\\)");
        QTest::newRow("whole numbers with points") << changed("[640, 360]", "[640.0, 3.6e2]").replace(": 1,", ": 1.0,");
        QTest::newRow("defaults written out")
            << changed(R"("id": "lamp",)", R"("id": "lamp", "parent": null, "radius": 200,)");
    }

    void filesAsPeopleSaveThemReadAlike() {
        QFETCH(const QByteArray, bytes);
        QVERIFY(bytes != tidyFile());
        QCOMPARE(rewritten(bytes), tidyFile());
    }

    void badInputNamesTheFileThePlaceAndTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* from, const char* to, const char* message) {
            QTest::newRow(message) << tidyFile().replace(from, to) << message;
        };
        QTest::newRow("cut off") << tidyFile().first(100) << "test.gloam:7:5: the file is cut off";
        QTest::newRow("empty") << QByteArray() << "test.gloam:1:1: the file is empty";
        QTest::newRow("deep") << QByteArray(100000, '[') << "nested deeper than the limit of 64";
        row("\"falloff\": \"smooth\"", "\"radius\": \"big\"",
            "test.gloam:42:17: objects[3].radius: expected a number, found text");
        row("\"falloff\": \"smooth\"", "\"radius\": -5",
            "test.gloam:42:17: objects[3].radius: must be at least 0, but is -5");
        row("\"falloff\": \"smooth\"", "\"radius\": 1, \"radius\": 2", "objects[3].radius: this key is given twice");
        row("\"version\": 1", "\"version\": 2", "test.gloam:3:14: version: format version 2 is newer");
        row("[640, 360]", "[640, 65537]", "test.gloam:4:17: size[1]: 65537 is past the limit of 65536");
        row("[640, 360]", "[640.5, 360]", "size[0]: must be a whole number");
        row("[640, 360]", "[640, 1e999]", "the number is too large");
        row("[40, 0]", "[40]", "objects[1].points[1]: expected two values");
        row("[30, 2, \"ease\"]", "[0, 2]", "keys.intensity[1]: frame 0 has a key already");
        row("[30, 2, \"ease\"]", "[30, -2]", "keys.intensity[1][1]: must be at least 0");
        row("\"intensity\": [[", "\"falloff\": [[", "keys.falloff: this property cannot have keys");
        row("\"lift\": 40", "\"jump_frames\": 0", "party.jump_frames: must be at least 1");
        row("\"id\": \"art\"", "\"id\": \"party:0\"", "belongs to a member of the party");
        row("smooth", "soft", "\"soft\" is none of: quadratic, linear");
        row("#20a0ff", "blue", "ambient: expected a colour");
        row("#20a0ff", "#8020a0fe", "ambient: this colour has no alpha");
        row("\"gloam\"", "\"tiled\"", "this is not a Gloam scene");
        row("\"art\"", "\"wall\"", "objects[2].id: another object has the id \"wall\"");
        row("\"parent\": \"g\"", "\"parent\": \"h\"", "objects[1].parent: no object has the id \"h\"");
        row("\"id\": \"g\"", "\"id\": \"g\", \"parent\": \"wall\"", "the object is inside itself");
        row("\"type\": \"group\",", "", "objects[0]: \"type\" is missing");
        row("  \"fps\"", "<<<<<<< HEAD\n  \"fps\"", "test.gloam:6:1: a merge conflict is not resolved");
        row("  \"fps\"", "// slow\n  \"fps\"", "JSON has no comments");
        row("my art/", "my art\\", "write paths with forward slashes");
        row("灯り", "\xe9t\xe9", "test.gloam: is not UTF-8 text");
    }

    void badInputNamesTheFileThePlaceAndTheCause() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        const QString error = errorOf([&] { read(bytes); });
        QVERIFY2(error.startsWith("test.gloam") && error.contains(message), qPrintable(error));
    }

    void tooManyObjectsAreRefused() {
        QVERIFY(errorOf([] {
                    sceneOf(QString("{},").repeated(limits::objects + 1));
                }).contains("past the limit of 1000000"));
    }

    void damagedFilesAreReadOrRefused() {
        std::mt19937 random(1);
        int refused = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            QByteArray bytes = tidyFile();
            const QByteArray alphabet = "{}[]\",:-.e019 \\";
            bytes[qsizetype(random() % bytes.size())] = alphabet[qsizetype(random() % alphabet.size())];
            QByteArray saved;
            refused += errorOf([&] { saved = rewritten(bytes); }).isEmpty() ? 0 : 1;
            if (!saved.isEmpty())
                QCOMPARE(rewritten(saved), saved);
        }
        QVERIFY(refused > 1000 && refused < 3000);
    }

    void missingIdsAreTheSameOnEveryLoad() {
        const QString objects = flatLight(1, 2, 3) + "{'type': 'group', 'id': 'point_light-1'}," + flatLight(1, 2, 3);
        QCOMPARE(sceneOf(objects).objectCount(), 3);
        QCOMPARE(writeScene(sceneOf(objects), {}), writeScene(sceneOf(objects), {}));
    }

    void unknownKeysAndKindsAreReportedAndKept() {
        const Scene scene =
            sceneOf("{'type': 'ghost', 'id': 'a', 'mood': {'z': [1, null], 'a': true}}, {'type': "
                    "'point_light', 'colour': 'red'}",
                    "'weather': 2, 'party': {'song': 1, 'members': [{'hat': 4}]}, 'keys': {'rain': [[0, 1]]}");
        QCOMPARE(findProblems(scene, evaluate(scene)).size(), 6);
        const QByteArray saved =
            writeScene(withField(scene, {Id("a")}, "name", [](const Value&) { return QString("Boo"); }), {});
        for (const char* kept : {R"("type": "ghost")", R"("mood": {"z": [1, null], "a": true})", R"("colour": "red")",
                                 R"("weather": 2)", R"("song": 1)", R"("hat": 4)", R"("rain": [[0, 1]])"})
            QVERIFY2(saved.contains(kept), kept);
    }

    void theExamplesHaveNoProblems() {
        QVERIFY(examplePaths().size() >= 2);
        for (const QString& path : examplePaths()) {
            const Scene scene = loadScene(path, allKinds());
            QVERIFY2(findProblems(scene, evaluate(scene)).empty(), qPrintable(path));
        }
    }

    void branchesThatEditNeighbouringObjectsMergeInGit() {
        const QTemporaryDir folder;
        const auto git = [&](const QString& arguments) {
            return QProcess::execute("git", QStringList{"-C", folder.path(), "-c", "user.name=Test", "-c",
                                                        "user.email=test@example.org", "-c", "commit.gpgsign=false",
                                                        "-c", "core.autocrlf=false"} +
                                                arguments.split(' '));
        };
        const auto commit = [&](const Scene& scene) {
            writeFile(folder.filePath("a.gloam"), writeScene(scene, {}));
            QCOMPARE(git("add a.gloam") + git("commit -qm edit"), 0);
        };
        // A key added at the end of one object, and another at the start of the next.
        const auto mine = [](const Scene& scene) {
            return withField(scene, {Id("art")}, "smooth", [](const Value&) { return true; });
        };
        const auto theirs = [](const Scene& scene) {
            return withField(without(scene, Hierarchy(scene), {Id("wall")}), {Id("lamp")}, "name",
                             [](const Value&) { return QString("Lamp"); });
        };
        const Scene base = read(tidyFile());
        QCOMPARE(git("init -qb mine"), 0);
        commit(base);
        QCOMPARE(git("checkout -qb theirs"), 0);
        commit(theirs(base));
        QCOMPARE(git("checkout -q mine"), 0);
        commit(mine(base));
        QCOMPARE(git("merge -q --no-edit theirs"), 0);
        QCOMPARE(readFile(folder.filePath("a.gloam")), writeScene(mine(theirs(base)), {}));
    }
};

QTEST_GUILESS_MAIN(SceneFileTest)
#include "scene_file_test.moc"

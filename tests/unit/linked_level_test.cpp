#include "effects/core/files.h"
#include "effects/document/copying.h"
#include "effects/document/edits.h"
#include "effects/document/examples.h"
#include "effects/document/keying.h"
#include "effects/import/linking.h"
#include "effects/import/rules.h"
#include "effects/scene/evaluator.h"
#include "effects/scene/problems.h"
#include "effects/scene/scene_file.h"
#include "tests/support/level_files.h"
#include "tests/support/particles.h"
#include "tests/support/pictures.h"
#include "tests/support/scenes.h"

using namespace gloam;
using namespace gloam::test;

namespace {

const Id torch("level/1");
const Id torchLight("level/1/torch/point_light-3");

QString thing(int id, const QString& type, int x, int y, const QString& size = {}) {
    return QString("<object id='%1' type='%2' x='%3' y='%4' %5/>").arg(id).arg(type).arg(x).arg(y).arg(size);
}

Scene setting(const Scene& scene, const Id& id, std::string_view key, const Value& value) {
    return withField(scene, {id}, key, [&](const Value&) { return value; });
}

} // namespace

class LinkedLevelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LevelFolder> folder_;

    /// A room of 8 tiles down, walled all round.
    QString writeMap(const QString& things, int width = 8) const {
        std::vector<std::uint32_t> walls;
        for (int i = 0; i < width * 8; ++i)
            walls.push_back(i / width % 7 == 0 || i % width % (width - 1) == 0);
        QTest::qWait(15); // For the file's time to differ.
        return folder_->write("map.tmx",
                              LevelFolder::tmx(width, 8,
                                               LevelFolder::csvLayer("Walls", width, walls) +
                                                   "<objectgroup name='Things'>" + things + "</objectgroup>"));
    }

    static Scene imported(const QString& path) {
        return sceneOfLevel(importedLevel(readSource(path, {}, Progress())), Progress());
    }
    QByteArray bytesOf(const Scene& scene) const { return writeScene(scene, folder_->path()); }
    Scene reopened(const Scene& scene) const {
        writeFile(folder_->path("a.gloam"), bytesOf(scene));
        return openScene(folder_->path("a.gloam"));
    }
    static QStringList problemsOf(const Scene& scene) {
        QStringList messages;
        for (const Problem& problem : findProblems(scene, evaluate(scene)))
            messages.push_back(problem.message);
        return messages;
    }

private Q_SLOTS:
    void init() { folder_ = std::make_unique<LevelFolder>(); }

    void wallsShadowAndTheirFacesAreLit() {
        const Scene scene = withSetting(imported(writeMap(thing(1, "Lamp", 512, 64), 64)), "ambient", Color());
        const QImage light = baked(setting(setting(scene, torch, "falloff", 3), torch, "source_radius", 0.0));
        QCOMPARE(light.size(), QSize(1024, 128));
        QVERIFY(linearAt(light, 500, 14) > 0.8 && linearAt(light, 500, 2) < 0.25);
        // The wall is cut in two at 512, which must not show.
        const Scene uncut = sceneOf(
            "{'type': 'point_light', 'position': [470, 40], 'color': '#ffd9a0', 'intensity': 1.2}," +
                box(0, 0, 1024, 128, ", 'lit_depth': 16, 'holes': [[[16, 16], [1008, 16], [1008, 112], [16, 112]]]"),
            "'size': [1024, 128]");
        QVERIFY(largestDifference(baked(setting(scene, torch, "position", Vec2{470, 40})), baked(uncut)) <= 1);
    }

    void theSceneIsTheLevelsArt() {
        const QString map =
            folder_->write("far.tmx", LevelFolder::tmx(4, 4,
                                                       "<layer name='a'><data encoding='csv'><chunk x='-32' y='-16' "
                                                       "width='2' height='1'>1,6</chunk></data></layer>",
                                                       "infinite='1'"));
        const Scene scene = reopened(imported(map));
        QVERIFY(scene.settings().origin == (Vec2{-512, -256}));
        QCOMPARE(largestDifference(pictureOf(scene, 0, {.content = FlipbookOptions::Content::Art}).copy(16, 0, 16, 16),
                                   sheetTile(5)),
                 0);
    }

    void rulesMakePresetsPadsAndMarkers() {
        const QString map = writeMap(thing(1, "wall_torch", 40, 40) + thing(2, "wall_torch", 80, 40) +
                                     thing(3, "JumpPad", 20, 80, "width='20' height='10'") +
                                     thing(4, "Goal", 100, 100) + thing(5, "Highlight", 9, 9));
        LinkedLevel level = importedLevel(readSource(map, {}, Progress()));
        level.rules.items.push_back(std::make_shared<LevelRule>(ruleOf("GOAL", "Jump marker")));
        const Scene scene = setting(sceneOfLevel(level, Progress()), Id("level/3"), "marker", Id("level/4"));
        QCOMPARE(scene.objectCount(), 11);
        QVERIFY(scene.transformOf(Id("level/2")).origin == (Vec2{80, 40}));
        Animator animator;
        animator.update(reopened(scene), {});
        const Launcher pad = animator.course().launchers.at(0);
        QVERIFY(boundsOf(pad.area) == (Rect{{20, 80}, {40, 90}}) && pad.landing.position == (Vec2{100, 100}));
        const Frame frame = evaluate(scene);
        QVERIFY(dotsOf(frame, "level/1/torch/emitter-1").at(0).height !=
                dotsOf(frame, "level/2/torch/emitter-1").at(0).height);
        QVERIFY(dotsOf(evaluate(reopened(scene)), "level/1/torch/emitter-1") ==
                dotsOf(frame, "level/1/torch/emitter-1"));

        level.rules.items.push_back(std::make_shared<LevelRule>(ruleOf("Highlight", "../torch")));
        QVERIFY(errorOf([&] { sceneOfLevel(level, Progress()); }).contains("neither a built-in preset"));
    }

    void onlyWhatTheUserChangedIsSaved() {
        Scene scene = imported(writeMap(thing(1, "torch", 40, 40) + thing(2, "torch", 80, 40)));
        QVERIFY(!bytesOf(scene).contains("emitter") && !bytesOf(scene).contains("overrides"));
        scene = setting(scene, torchLight, "radius", 200.0); // Which is the kind's default, though not the preset's.
        scene = withKeysToggled(scene, {torchLight}, "intensity", 9);
        QVERIFY(bytesOf(scene).contains("\"radius\": 200") && !bytesOf(scene).contains("flicker"));
        QCOMPARE(evaluate(reopened(scene)).find(torchLight)->lights.at(0).radius, 200);
        QVERIFY(reopened(scene).find(torchLight)->tracks == scene.find(torchLight)->tracks);
        QCOMPARE(bytesOf(reopened(scene)), bytesOf(scene));
        QCOMPARE(problemsOf(reopened(scene)), QStringList());
    }

    void theLevelChangesAndTheUsersWorkStays() {
        Scene scene = imported(writeMap(thing(1, "torch", 40, 40) + thing(2, "torch", 80, 40)));
        QVERIFY(withLevelsLinked(scene).isSameAs(scene));
        scene = setting(setting(scene, torchLight, "radius", 77.0), torch, "position", Vec2{42, 35});
        scene = without(scene, Hierarchy(scene), {Id("level/2")});
        scene = pasted(scene, Hierarchy(scene), sceneOf(flatLight(9, 9, 1))).scene;
        const QByteArray saved = bytesOf(scene);

        writeMap(thing(2, "torch", 80, 40) + thing(3, "torch", 20, 20));
        const Scene between = reopened(withLevelsLinked(scene));
        QVERIFY(!between.find(torch) && between.find(Id("level/3")));

        const QByteArray map = readFile(writeMap(thing(1, "torch", 140, 60) + thing(2, "torch", 80, 40), 12));
        writeFile(folder_->path("old.gloam"), saved);
        for (const Scene& now :
             {withLevelsLinked(scene), withLevelsLinked(between), openScene(folder_->path("old.gloam"))}) {
            QVERIFY(now.settings().size == (Vec2{192, 128}) && now.find(torch)->position == (Vec2{142, 55}));
            QCOMPARE(evaluate(now).find(torchLight)->lights.at(0).radius, 77);
            QVERIFY(!now.find(Id("level/2")) && !now.find(Id("level/3")));
            QCOMPARE(now.objectCount(), 6);
        }
        QVERIFY(withLevelsLinked(withSetting(scene, "size", Vec2{50, 50})).settings().size == (Vec2{50, 50}));
        QCOMPARE(readFile(folder_->path("map.tmx")), map);
    }

    void whatIsRearrangedBecomesTheUsersOwn() {
        const Scene scene = imported(writeMap(thing(1, "torch", 40, 40) + thing(2, "torch", 80, 40)));
        const Hierarchy hierarchy(scene);
        for (const Scene& changed :
             {duplicated(scene, hierarchy, {torchLight}).scene, duplicated(scene, hierarchy, {torch}).scene,
              duplicated(scene, hierarchy, {Id("level")}).scene, grouped(scene, hierarchy, {torch}).scene,
              ungrouped(scene, hierarchy, {torch}).scene, movedInto(scene, hierarchy, {torchLight}, {}),
              restacked(scene, hierarchy, {torchLight}, Restack::ToBack), without(scene, hierarchy, {torchLight})}) {
            const Scene again = reopened(changed);
            QCOMPARE(again.objectCount(), changed.objectCount());
            QCOMPARE(withLevelsLinked(changed).objectCount(), changed.objectCount());
            QCOMPARE(bytesOf(again), bytesOf(changed));
            QVERIFY(largestDifference(pictureOf(again), pictureOf(withLevelsLinked(changed))) <= 1);
        }
    }

    void aLevelThatCannotBeReadLosesNothing() {
        const Scene scene = setting(imported(writeMap(thing(1, "torch", 40, 40))), torchLight, "radius", 77.0);
        const QByteArray saved = bytesOf(scene);
        folder_->write("map.tmx", "<map");
        const Scene broken = withLevelsLinked(scene);
        QVERIFY(broken.find(torchLight) && withLevelsLinked(broken).isSameAs(broken));
        QVERIFY(problemsOf(broken).at(0).contains("map.tmx"));
        QVERIFY(errorOf([&] { baked(broken); }).contains("map.tmx"));
        QCOMPARE(bytesOf(reopened(broken)), saved);
        writeMap(thing(1, "torch", 40, 40));
        QCOMPARE(problemsOf(withLevelsLinked(broken)), QStringList());
        QCOMPARE(problemsOf(withLevelsLinked(setting(scene, Id("level"), "walls", QStringList{"layer:Gone"}))),
                 QStringList{"the level has no layer:Gone to make walls of"});
    }

    void noOutputReplacesALevelsFile() {
        const Scene scene = imported(writeMap({}));
        QVERIFY(errorOf([&] { bakeTo(folder_->path("sheet.png"), scene); }).contains("cannot be written"));
    }

    void asepriteSpritesWalkAndFly() {
        // The second frame is trimmed, and the image is named as it was on the artist's machine.
        const QString json = folder_->write("hero.json", R"({'frames': {
            'a': {'frame': {'x': 0, 'y': 0, 'w': 16, 'h': 16}, 'sourceSize': {'w': 16, 'h': 16}, 'duration': 100},
            'b': {'frame': {'x': 20, 'y': 2, 'w': 8, 'h': 9}, 'spriteSourceSize': {'x': 4, 'y': 2}, 'sourceSize': {'w': 16, 'h': 16}, 'duration': 200},
            'c': {'frame': {'x': 32, 'y': 0, 'w': 16, 'h': 16}, 'sourceSize': {'w': 16, 'h': 16}, 'duration': 100}},
            'meta': {'image': 'C:\\art\\sheet.png', 'frameTags': [{'name': 'Walk', 'from': 0, 'to': 1}, {'name': 'idle', 'from': 2, 'to': 2}]}})");
        const Scene scene =
            sceneOf("{'type': 'emitter', 'id': 'e', 'sprite': 'hero.json', 'rate': 0, 'burst': 1, 'life': 1}",
                    "'size': [64, 64], 'party': {'members': [{'sprite': 'hero.json'}]}", folder_->path());
        const auto shown = [&](int strides) {
            return evaluate(Animator().update(scene, {.liveParty = {{.strides = strides}}}))
                .find(memberId(0))
                ->pictures.back()
                .image;
        };
        QCOMPARE(largestDifference(shown(0), sheetTile(2)), 0);
        QCOMPARE(largestDifference(shown(2), sheetTile(0)), 0);
        QCOMPARE(largestDifference(shown(8).copy(4, 2, 8, 9), sheetTile(1).copy(4, 2, 8, 9)), 0);
        QCOMPARE(qAlpha(shown(8).pixel(3, 2)), 0);
        QCOMPARE(largestDifference(shown(9), sheetTile(0)), 0);
        QCOMPARE(dotsOf(evaluate(scene, 25)).at(0).frame, 2);

        const QTemporaryDir elsewhere;
        const Scene moved =
            withOwnCopiesOfArt(scene, elsewhere.filePath("a.gloam"), [](const QString&) { return true; });
        QVERIFY(problemsOf(moved).isEmpty() && QFileInfo::exists(elsewhere.filePath("a_art/sheet.png")));
        QVERIFY(
            errorOf([&] {
                readAseprite(folder_->write(
                    "bad.json", "{'frames': [{'frame': {'x': 60, 'w': 9, 'h': 9}}], 'meta': {'image': 'sheet.png'}}"));
            }).contains("lies outside its image"));
        for (const QString& path : filesUnder(levelCorpus() + "/aseprite", {"*.json"}))
            QVERIFY(readAseprite(path).milliseconds.size() > 1);
        QCOMPARE(readAseprite(json).strip.size(), QSize(48, 16));
        const QString sorted = folder_->write(
            "sheet.json",
            "{'frames': {'a 10.ase': {'frame': {}, 'duration': 7}, 'a 9.ase': {'frame': {}, 'duration': 5}}}");
        QCOMPARE(readAseprite(sorted).milliseconds, (std::vector{5, 7}));
    }
};

int main(int argc, char** argv) {
    return runHeadless<LinkedLevelTest>(argc, argv);
}
#include "linked_level_test.moc"

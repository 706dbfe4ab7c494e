#include "effects/document/copying.h"
#include "effects/document/edits.h"
#include "effects/document/keying.h"
#include "effects/kinds/lights/point_light.h"
#include "effects/scene/problems.h"
#include "effects/scene/scene_file.h"
#include "tests/support/random_edits.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>
#include <QTest>

using namespace gloam;
using namespace gloam::test;

namespace {

constexpr auto movingLamp =
    "{'type': 'point_light', 'id': 'lamp', 'keys': {'position': [[10, [0, 0]], [20, [100, 40]]]}},";
constexpr auto firedPad =
    "{'type': 'jump_marker', 'id': 'm', 'position': [200, 100]},"
    "{'type': 'jump_pad', 'id': 'pad', 'position': [100, 100], 'marker': 'm', 'keys': {'fire': [[5]]}},";

Vec2 placeAt(const Scene& scene, const char* id, int frame) {
    return stageAt(scene, frame).scene.transformOf(Id(id)).origin;
}

void moveBy(Document& document, const char* id, Vec2 offset) {
    document.edit("Move", transformed(document.scene(), std::array{Id(id)}, Affine::translation(offset)));
}

} // namespace

class AnimationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keysHoldGoLinearlyAndEase() {
        const Scene scene =
            sceneOf("{'type': 'point_light', 'id': 'a', 'keys': {'color': [[0, '#000000'], [4, '#ff0080']], 'radius': "
                    "[[10, 100, 'hold'], [20, 200], [30, 300, 'ease'], [34, 460, 'ease_in'], [36, 500, 'ease_out'], "
                    "[38, 540]]}}");
        const auto lampAt = [&](int frame) {
            return static_cast<const PointLight&>(*stageAt(scene, frame).scene.find(Id("a")));
        };
        for (const auto& [frame, radius] : {std::pair(0, 100),
                                            {19, 100},
                                            {20, 200},
                                            {23, 230},
                                            {31, 325},
                                            {32, 380},
                                            {35, 470},
                                            {37, 530},
                                            {900, 540}})
            QCOMPARE(lampAt(frame).radius, radius);
        QCOMPARE(lampAt(2).color, Color::rgb(0x800040));
    }

    void everyNumberColourAndPositionOfAnObjectCanBeKeyed() {
        // The first four set out the whole past of a simulation, and the last two are records.
        const QStringList fixed{"gust_rate",  "burst_interval", "turbulence_size",
                                "sprite_fps", "last_origin",    "last_size"};
        for (const Kind* kind : allKinds())
            for (const Field& field : kind->fields)
                if (field.holds<double>() || field.holds<Vec2>() || field.holds<Color>())
                    QVERIFY2(field.keyable != fixed.contains(QString::fromUtf8(field.key)), field.key.data());
    }

    void aRangeOfFramesShowsAGroupAndItsChildren() {
        const Scene scene = sceneOf("{'type': 'group', 'id': 'g', 'first_frame': 3, 'last_frame': 5}, {'type': "
                                    "'point_light', 'id': 'a', 'parent': 'g'}");
        Document document;
        load(document, scene);
        for (const int frame : {0, 2, 3, 5, 6, 4, 0}) {
            document.setMoment({frame});
            settle(document);
            QCOMPARE(document.frame().has(Part::Lights), frame >= 3 && frame <= 5);
        }
    }

    void objectsFollowObjectsAndMembers() {
        const Scene scene =
            sceneOf(QString("{'type': 'group', 'id': 'g', 'position': [7, 7], 'rotation': 90},"
                            "{'type': 'circle_caster', 'id': 'b', 'parent': 'g', 'follow': 'a'},"
                            "{'type': 'group', 'id': 'a', 'follow': 'lamp', 'follow_offset': [0, -5]},"
                            "{'type': 'group', 'id': 'halo', 'follow': 'party:1', 'position': [1, 2]},") +
                    movingLamp);
        QCOMPARE(placeAt(scene, "b", 15), (Vec2{50, 15}));
        QCOMPARE(placeAt(scene, "halo", 13), (Vec2{1, 2})); // The party is not on stage.
        const Scene jumping = sceneOf(firedPad + QString("{'type': 'group', 'id': 'halo', 'follow': 'party:1'}"));
        QCOMPARE(placeAt(jumping, "halo", 13), (Vec2{138, 70}));
    }

    void aCircleOfLinksIsFlaggedAndIgnored() {
        const Scene scene = sceneOf("{'type': 'group', 'id': 'a', 'follow': 'b', 'position': [1, 1]}, {'type': "
                                    "'group', 'id': 'b', 'parent': 'a', 'position': [2, 2]}");
        QCOMPARE(placeAt(scene, "b", 0), (Vec2{3, 3}));
        QVERIFY(findProblems(scene, evaluate(scene)).at(0).message.contains("leads back to it"));
    }

    void editingAKeyedPropertySetsAKeyAndNothingElse() {
        Document document;
        load(document, sceneOf(QString(movingLamp) + "{'type': 'group', 'id': 'g'}"));
        document.setMoment({15});
        const QByteArray before = writeScene(document.storedScene(), {});
        document.edit("Nothing", document.scene());
        QCOMPARE(document.history().count(), 0);

        moveBy(document, "g", {5, 5});
        QVERIFY(document.storedScene().find(Id("g"))->tracks.isEmpty());
        moveBy(document, "lamp", {0, 80});
        QVERIFY(writeScene(document.storedScene(), {}).contains("[[10, [0, 0]], [15, [50, 100]], [20, [100, 40]]]"));
        document.history().setIndex(0);
        QCOMPARE(writeScene(document.storedScene(), {}), before);

        document.setAutoKey(true);
        moveBy(document, "g", {30, 0});
        QCOMPARE(placeAt(document.storedScene(), "g", 5), (Vec2{10, 0}));
    }

    void movingAFollowerChangesItsOffset() {
        Document document;
        load(document, sceneOf(QString(movingLamp) + "{'type': 'group', 'id': 'g', 'follow': 'lamp'}"));
        document.setMoment({20});
        moveBy(document, "g", {5, 6});
        QCOMPARE(placeAt(document.storedScene(), "g", 10), (Vec2{5, 6}));
        document.edit("Both",
                      transformed(document.scene(), std::array{Id("g"), Id("lamp")}, Affine::translation({10, 0})));
        QCOMPARE(placeAt(document.storedScene(), "g", 20), (Vec2{115, 46}));
    }

    void aKeyedPathStaysPutInANewGroup() {
        Document document;
        load(document,
             sceneOf(QString(movingLamp) + "{'type': 'group', 'id': 'g', 'position': [30, 0], 'rotation': 90}"));
        document.setMoment({12});
        document.edit("Reorder", movedInto(document.scene(), document.hierarchy(), {Id("lamp")}, Id("g")));
        QCOMPARE(placeAt(document.storedScene(), "lamp", 20), (Vec2{100, 40}));
        QCOMPARE(placeAt(document.storedScene(), "lamp", 0), (Vec2{0, 0}));
    }

    void onlyWhatMovesIsEvaluatedAgain() {
        Document document;
        load(document, sceneOf(movingLamp + box(0, 0, 9, 9)));
        const auto changesGoingTo = [&](int frame) {
            const Frame before = document.frame();
            document.setMoment({frame});
            settle(document);
            int changes = 0;
            Frame::forEachDifference(before, document.frame(), [&](const FrameItem*, const FrameItem*) { ++changes; });
            return changes;
        };
        changesGoingTo(1);
        QCOMPARE(changesGoingTo(2), 0);
        QCOMPARE(changesGoingTo(15), 1);
    }

    void membersHaveSpritesShadowsAndLanterns() {
        const QTemporaryDir folder;
        QImage strip(30, 12, QImage::Format_ARGB32);
        for (int x = 0; x < 30; ++x)
            for (int y = 0; y < 12; ++y)
                strip.setPixel(x, y, qRgb(x / 10 * 100, 0, 0));
        strip.save(folder.filePath("hero_strip3.png"));
        const Scene scene = sceneOf(
            firedPad, "'party': {'members': [{'sprite': 'hero_strip3.png', 'lantern': true}, {'casts_shadow': true}]}",
            folder.path());

        const Frame frame = evaluate(scene, 10);
        const FrameItem& leader = *frame.find(memberId(0));
        QCOMPARE(leader.pictures.at(0).bounds().center(), (Vec2{150, 100}));
        QCOMPARE(leader.pictures.at(1).bounds(), (Rect{{145, 58}, {155, 70}}));
        QCOMPARE(qRed(leader.pictures.at(1).image.pixel(5, 5)), 100);
        QCOMPARE(leader.lights.size(), 1);
        QCOMPARE(frame.find(memberId(1))->occluders.size(), 1);
        QCOMPARE(frame.find(memberId(1))->pictures.at(1).image.size(), QSize(16, 24));
        QCOMPARE(brightest(baked(scene), {0, 0, 256, 256}), 0); // The party is not baked.
    }
};

QTEST_GUILESS_MAIN(AnimationTest)
#include "animation_test.moc"

#include "effects/core/files.h"
#include "effects/document/copying.h"
#include "effects/document/edits.h"
#include "effects/jumps/walk.h"
#include "effects/scene/evaluator.h"
#include "effects/scene/jump_problems.h"
#include "effects/scene/problems.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace gloam;
using namespace gloam::test;

namespace {

QString marker(const QString& id, double x, double y) {
    return QString("{'type': 'jump_marker', 'id': '%1', 'position': [%2, %3]},").arg(id).arg(x).arg(y);
}

/// From (100, 300) to the ledge at (300, 300): 20 px a frame at the default 10 frames.
QString crossing() {
    return marker("ledge", 300, 300) + marker("island", 260, 140) +
           "{'type': 'jump_pad', 'id': 'pad', 'position': [100, 300], 'marker': 'ledge'},";
}

QString zone(const QString& id, double x, double y, double width, double height, const QString& to = "island") {
    return box(x, y, width, height, QString(", 'id': '%1', 'marker': '%2'").arg(id, to))
        .replace("polygon_caster", "wind_zone");
}

Scene partyScene(const QString& objects, const QString& party = {}) {
    return sceneOf(objects, "'size': [640, 480], 'party': {" + party + "}");
}

Course courseOf(const Scene& scene) {
    Animator animator;
    animator.update(scene, {});
    return animator.course();
}

Cutscene cutsceneOf(const QString& objects, const QString& party = {}, std::vector<std::optional<Vec2>> starts = {}) {
    const Scene scene = partyScene(objects, party);
    const Course course = courseOf(scene);
    starts.resize(scene.settings().members.items.size());
    return planCutscene(course.launchers.at(0), starts, scene.settings().routine(), course.deflectors);
}

bool heightsAre(const Flight& flight, std::initializer_list<double> heights) {
    return std::ranges::equal(flight.poses, heights, [](const JumpPose& pose, double height) {
        return std::abs(pose.height - height) < 1e-9;
    });
}

QString problemsIn(const Scene& scene) {
    QStringList lines;
    for (const Problem& problem : findProblems(scene, evaluate(scene)))
        lines.push_back(problem.object.text() + ": " + problem.message);
    return lines.join('\n');
}

struct Walker {
    explicit Walker(const Scene& walked, Vec2 start) : scene(walked), walk(start, 3) {}

    void hold(Vec2 steering, int frames) {
        for (int i = 0; i < frames; ++i)
            walk.step(steering, {course, routine,
                                 [&](Vec2 point) { return clearanceAt(scene, frame, point, Walk::bodyRadius); }});
    }
    Vec2 placeOf(size_t member) const { return walk.party()[member].place.ground; }

    Scene scene;
    Frame frame = evaluate(scene);
    Course course = courseOf(scene);
    Routine routine = scene.settings().routine();
    Walk walk;
};

} // namespace

class JumpsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theArcHasItsHeightsAndTheGroundMovesLinearly() {
        const Flight leader = cutsceneOf(crossing()).flights[0];
        QVERIFY(heightsAre(leader, {0, 14.64, 23.52, 28.08, 29.76, 30, 29.76, 28.08, 23.52, 14.64, 0}));
        for (int frame = 0; frame <= 10; ++frame)
            QVERIFY(distance(leader.at(frame).ground, {100.0 + 20 * frame, 300}) < 1e-9);
    }

    void membersAreStaggeredAndControlReturnsWithTheLeader() {
        const Cutscene cutscene = cutsceneOf(crossing());
        for (int i = 0; i < 3; ++i) {
            QCOMPARE(cutscene.flights[i].launchFrame, 3 * i);
            QCOMPARE(cutscene.flights[i].landFrame(), 10 + 3 * i);
            QCOMPARE(cutscene.flights[i].at(3 * i), (JumpPose{{100.0 - 24 * i, 300}}));
        }
        QCOMPARE(cutscene.controlFrame, 10);
        QCOMPARE(cutscene.phaseOf(2, 10), Cutscene::Phase::InAir);
        QCOMPARE(cutsceneOf(crossing(), "'landing_frames': 4").controlFrame, 14);
    }

    void theLineFormsAgainAfterTheLastLanding() {
        const Cutscene cutscene = cutsceneOf(crossing());
        QCOMPARE(cutscene.phaseOf(2, 5), Cutscene::Phase::Waiting);
        QCOMPARE(cutscene.poseOf(1, 16).place.ground, (Vec2{300, 300}));
        QCOMPARE(cutscene.phaseOf(1, 17), Cutscene::Phase::Landed);
        for (int i = 0; i < 3; ++i) {
            QCOMPARE(cutscene.phaseOf(i, cutscene.endFrame()), Cutscene::Phase::InLine);
            QCOMPARE(cutscene.poseOf(i, cutscene.endFrame()).place.ground, (Vec2{300.0 - 24 * i, 300}));
        }
    }

    void oddAndOneFrameJumpsLandExactly() {
        QVERIFY(heightsAre(cutsceneOf(crossing(), "'jump_frames': 3, 'lift': 27").flights[0], {0, 26, 26, 0}));
        const Cutscene hop = cutsceneOf(crossing(), "'jump_frames': 1, 'stagger': 0, 'members': 5");
        QVERIFY(heightsAre(hop.flights[4], {0, 0}));
        QCOMPARE(hop.flights[4].at(1).ground, (Vec2{300, 300}));
        QCOMPARE(hop.controlFrame, 1);
        QCOMPARE(cutsceneOf(crossing() + zone("w", 200, 0, 1, 480), "'jump_frames': 1").controlFrame, 17);
    }

    void aLateCatchIsExtendedToSixteenFrames() {
        const Cutscene cutscene = cutsceneOf(crossing() + zone("w", 250, 260, 30, 80));
        const Flight& leader = cutscene.flights[0];
        QCOMPARE(leader.catches.size(), 1);
        QCOMPARE(leader.catches[0].frame, 8);
        QCOMPARE(cutscene.controlFrame, 24);
        QCOMPARE(leader.at(8), cutsceneOf(crossing()).flights[0].at(8));
        QVERIFY(distance(leader.at(16).ground, {260, 220}) < 1e-9);
        QCOMPARE(leader.at(16).height, 30 + 23.52 / 2);
        QCOMPARE(leader.at(24), (JumpPose{{260, 140}}));
        QCOMPARE(cutscene.phaseOf(0, 8), Cutscene::Phase::Caught);
    }

    void anEarlyCatchInALongJumpIsNotExtended() {
        const Cutscene cutscene = cutsceneOf(crossing() + zone("w", 112, 260, 30, 80), "'jump_frames': 40");
        QCOMPARE(cutscene.flights[0].catches[0].frame, 3);
        QCOMPARE(cutscene.controlFrame, 40);
        QCOMPARE(cutscene.flights[0].marker.text(), "island");
    }

    void aZoneCatchesHoweverThinItIs() {
        for (const double width : {1.0, 0.0})
            QCOMPARE(cutsceneOf(crossing() + zone("w", 187, 260, width, 80)).flights[0].catches.at(0).frame, 5);
        QCOMPARE(cutsceneOf(crossing() + zone("w", 180, 260, 1, 80)).flights[0].catches.at(0).frame, 4);
        QVERIFY(cutsceneOf(crossing() + zone("w", 187, 200, 1, 99.9)).flights[0].catches.empty());
    }

    void aLaunchInsideAZoneIsCaughtOnceOnItsFirstStep() {
        const Cutscene cutscene = cutsceneOf(crossing() + zone("w", 0, 0, 640, 480));
        for (const Flight& flight : cutscene.flights) {
            QCOMPARE(flight.catches.size(), 1);
            QCOMPARE(flight.catches[0].frame, flight.launchFrame + 1);
            QCOMPARE(flight.landFrame(), flight.launchFrame + 17);
        }
    }

    void twoZonesInARowEachCatchOnce() {
        const QString far = marker("far", 500, 100);
        const Flight leader =
            cutsceneOf(crossing() + far + zone("second", 200, 195, 100, 1, "far") + zone("first", 250, 260, 30, 80))
                .flights[0];
        QCOMPARE(leader.catches.size(), 2);
        QCOMPARE(leader.catches[1].frame, 19);
        QCOMPARE(leader.landFrame(), 35);
        QCOMPARE(leader.at(35).ground, (Vec2{500, 100}));

        // One step touches both; the one that it reaches first catches, whatever their order in the file.
        const Flight both =
            cutsceneOf(crossing() + far + zone("b", 190, 290, 2, 20, "far") + zone("a", 184, 290, 2, 20)).flights[0];
        QCOMPARE(both.catches.size(), 1);
        QCOMPARE(both.marker.text(), "island");
    }

    void aZoneWithoutAMarkerLeavesJumpsAlone() {
        QCOMPARE(cutsceneOf(crossing() + zone("w", 0, 0, 640, 480, "")).controlFrame, 10);
    }

    void thePartyMayArriveFromEachOfEightDirections() {
        for (int heading = 0; heading < 360; heading += 45) {
            std::vector<std::optional<Vec2>> starts;
            for (int i = 0; i < 3; ++i)
                starts.emplace_back(Vec2{100, 300} - directionOf(heading) * (12 + 24 * i));
            const Cutscene cutscene = cutsceneOf(crossing(), {}, starts);
            for (int i = 0; i < 3; ++i) {
                QCOMPARE(cutscene.flights[i].at(3 * i).ground, *starts[i]);
                QVERIFY(distance(cutscene.flights[i].at(3 * i + 5).drawn(),
                                 lerp(*starts[i], {300, 300}, 0.5) - Vec2{0, 30}) < 1e-9);
                QCOMPARE(cutscene.flights[i].at(3 * i + 10), (JumpPose{{300, 300}}));
            }
        }
    }

    void walkingRunsTheSameJumpFromEachDirection() {
        const QString objects = crossing() + zone("w", 250, 200, 30, 200);
        for (int heading = 0; heading < 360; heading += 45) {
            Walker walker(partyScene(objects), Vec2{100, 300} - directionOf(heading) * 90);
            for (int i = 0; i < 40 && walker.walk.hasControl(); ++i)
                walker.hold(directionOf(heading), 1);
            QVERIFY(std::abs(distance(walker.placeOf(0), walker.placeOf(2)) - 48) < 1e-6);

            const Cutscene cutscene =
                cutsceneOf(objects, {}, {walker.placeOf(0), walker.placeOf(1), walker.placeOf(2)});
            for (int frame = 1; frame <= cutscene.lastLanding; ++frame) {
                walker.hold({0, -1}, 1);
                QCOMPARE(walker.walk.hasControl(), frame >= cutscene.controlFrame);
                for (size_t i = frame <= cutscene.controlFrame ? 0 : 1; i < 3; ++i)
                    QCOMPARE(walker.walk.party()[i].place, cutscene.flights[i].at(frame));
            }
            QVERIFY(walker.placeOf(0).y < 140 - 10); // It has walked on while the followers were in the air.
            walker.hold({0, -1}, 30);
            QVERIFY(distance(walker.placeOf(2), walker.placeOf(0) + Vec2{0, 48}) < 1e-6);
        }
    }

    void aPadRearmsOnlyOnceTheLeaderHasLeftIt() {
        Walker walker(partyScene(marker("m", 104, 300) + "{'type': 'jump_pad', 'position': [100, 300], 'marker': 'm'}"),
                      {100, 300});
        walker.hold({}, 1);
        QVERIFY(!walker.walk.hasControl());
        for (int frame = 1; frame < 40; ++frame) {
            walker.hold({}, 1);
            QCOMPARE(walker.walk.hasControl(), frame >= 10);
        }
        walker.hold({1, 0}, 6);
        walker.hold({-1, 0}, 5);
        QVERIFY(!walker.walk.hasControl());
    }

    void castersBlockWalkingAtAnySpeed() {
        Walker walker(partyScene(box(200, 0, 0.5, 480), "'walk_speed': 3000"), {100, 100});
        walker.hold({1, 0}, 5);
        QVERIFY(walker.placeOf(0).x > 190 && walker.placeOf(0).x < 200 && walker.placeOf(0).y == 100);
        walker.hold({1, 1}, 2);
        QVERIFY(walker.placeOf(0).x < 200 && walker.placeOf(0).y > 200);
    }

    void mistakesAreFlagged() {
        QCOMPARE(problemsIn(partyScene(crossing() + zone("w", 250, 260, 30, 80))), "");
        QCOMPARE(problemsIn(partyScene("{'type': 'jump_pad', 'id': 'p'}")), "p: it has no marker, so it does nothing");
        const Scene lost = partyScene("{'type': 'jump_pad', 'id': 'p', 'marker': 'gone'}");
        QVERIFY(problemsIn(lost).contains("is missing: gone") && courseOf(lost).launchers.empty());
        QVERIFY(problemsIn(partyScene(crossing() + box(290, 290, 20, 20)))
                    .startsWith("pad: its jump lands inside a caster"));
        const QString missed = problemsIn(partyScene(crossing() + zone("w", 50, 260, 20, 80)));
        QVERIFY2(missed.contains("w: it misses 2 of the 3 members") && missed.contains("pad: the party lands apart"),
                 qPrintable(missed));
    }

    void linksSurviveRenamingAndCopiesLinkToCopies() {
        const Scene scene =
            withField(partyScene(crossing()), {Id("ledge")}, "name", [](const Value&) { return QString("Other"); });
        const auto landingOfCopy = [&](const IdSet& ids) {
            const EditResult copies = pasted(scene, Hierarchy(scene), excerpt(scene, Hierarchy(scene), ids));
            return std::pair(courseOf(copies.scene).launchers.at(1).landing.marker, copies.selection);
        };
        QCOMPARE(landingOfCopy({Id("pad")}).first.text(), "ledge");
        const auto [landing, copies] = landingOfCopy({Id("pad"), Id("ledge")});
        QVERIFY(copies.contains(landing));
    }

    void thePadCodeAndTheWindCodeDoNotNameEachOther() {
        const auto text = [](const QString& stem) {
            const QString path = GLOAM_SOURCE_DIR "/effects/" + stem;
            return (readFile(path + ".h") + readFile(path + ".cpp")).toLower();
        };
        QVERIFY(!text("kinds/jumps/jump_pad").contains("wind") && text("kinds/jumps/jump_pad").contains("pad"));
        QVERIFY(!text("kinds/jumps/wind_zone").contains("pad") && text("kinds/jumps/wind_zone").contains("wind"));
        for (const char* shared : {"jumps/flight", "jumps/cutscene", "jumps/walk"})
            QVERIFY2(!text(shared).contains("wind") && !text(shared).contains("pad"), shared);
    }
};

QTEST_GUILESS_MAIN(JumpsTest)
#include "jumps_test.moc"

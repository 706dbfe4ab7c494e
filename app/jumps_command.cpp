#include "app/command.h"
#include "app/console.h"
#include "effects/core/files.h"
#include "effects/core/json_writer.h"
#include "effects/import/linking.h"
#include "effects/scene/evaluator.h"
#include "effects/scene/problems.h"
#include "effects/scene/scene_file.h"

namespace gloam {
namespace {

std::vector<std::optional<Vec2>> startsOf(const Arguments& arguments, const Settings& settings) {
    std::vector<std::optional<Vec2>> starts = settings.memberStarts();
    const std::vector<std::vector<double>> given = arguments.numberLists("from", 2, "100,-20.5");
    if (given.size() > starts.size())
        throw UsageError(
            Text::tr("--from is given %1 times, but the party has %2 members").arg(given.size()).arg(starts.size()));
    std::ranges::transform(given, starts.begin(),
                           [](const std::vector<double>& place) { return Vec2{place[0], place[1]}; });
    return starts;
}

void writeCutscene(JsonWriter& json, const Cutscene& cutscene) {
    json.beginObject();
    json.key("pad").string(cutscene.launcher.text());
    json.key("control_frame").number(cutscene.controlFrame);
    json.key("actors").beginArray();
    for (const Flight& flight : cutscene.flights) {
        json.beginObject(JsonWriter::Layout::OneLine);
        json.key("launch_frame").number(flight.launchFrame);
        json.key("land_frame").number(flight.landFrame());
        json.key("path").beginArray();
        for (int frame = 0; frame <= cutscene.lastLanding; ++frame) {
            const JumpPose pose = flight.at(frame);
            json.beginArray();
            for (const double number : {pose.ground.x, pose.ground.y, pose.height})
                json.number(roundedTo(number, 1e-9));
            json.end();
        }
        json.end();
        json.end();
    }
    json.end();
    json.end();
}

int run(Arguments& arguments) {
    const QString path = arguments.scenePath();
    const int frame = arguments.frame();
    const Scene scene = openScene(path);
    const std::vector<std::optional<Vec2>> starts = startsOf(arguments, scene.settings());
    Animator animator;
    const Stage& stage = animator.update(scene, {frame});
    const Course course = animator.course();

    JsonWriter json;
    json.beginObject();
    json.key("fps").number(scene.settings().fps);
    json.key("jumps").beginArray();
    for (const Launcher& launcher : course.launchers)
        writeCutscene(json, planCutscene(launcher, starts, scene.settings().routine(), course.deflectors));
    json.end();
    json.end();
    printProblems(stderr, findProblems(scene, evaluate(stage, Evaluator::Wanted::LightOnly), frame), scene,
                  displayPath(path));
    printLine(stdout, QString::fromStdString(json.text()));
    return exitStatus::success;
}

} // namespace

Command jumpsCommand() {
    return {
        .name = "jumps",
        .summary = Text::tr("Print every pad's cutscene as JSON."),
        .options = {{"from", Text::tr("Where a member stands. Give it once for each, the leader first."), "X,Y"},
                    frameOption()},
        .run = run,
    };
}

} // namespace gloam

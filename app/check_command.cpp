#include "app/command.h"
#include "app/console.h"
#include "effects/core/files.h"
#include "effects/import/linking.h"
#include "effects/scene/evaluator.h"
#include "effects/scene/problems.h"
#include "effects/scene/scene_file.h"

namespace gloam {
namespace {

int run(Arguments& arguments) {
    const QString path = arguments.scenePath();
    const Scene scene = openScene(path);
    const std::vector<Problem> problems = findProblems(scene, evaluate(scene));
    printProblems(stdout, problems, scene, displayPath(path));
    return std::ranges::count(problems, Problem::Severity::Error, &Problem::severity) > 0 ? exitStatus::failure
                                                                                          : exitStatus::success;
}

} // namespace

Command checkCommand() {
    return {.name = "check", .summary = Text::tr("List the scene's problems, one a line."), .run = run};
}

} // namespace gloam

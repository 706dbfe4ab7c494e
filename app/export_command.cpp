#include "app/command.h"
#include "app/console.h"
#include "app/field_options.h"
#include "effects/core/files.h"
#include "effects/core/parallel.h"
#include "effects/export/engines/engine_export.h"
#include "effects/import/linking.h"
#include "effects/scene/scene_file.h"

#include <QFileInfo>

namespace gloam {
namespace {

bool drawsPictures(const Scene& scene) {
    bool draws = scene.settings().exporting.withArt;
    scene.forEach([&](const Object& object) { draws = draws || object.kind->family == Family::Effect; });
    return draws;
}

int run(Arguments& arguments) {
    const QString path = arguments.scenePath();
    const std::function<void(Record&)> override = overridesOf(arguments, ExportOptions::fields());
    const int threads = arguments.wholeNumber("threads", 0, 0, 256);

    Scene scene = openScene(path);
    scene.modify({}, [&](Object& settings) { override(static_cast<Settings&>(settings).exporting); });
    const QString stored = scene.settings().exporting.output;
    const QString folder = arguments.has("output") ? arguments.text("output")
                           : stored.isEmpty()      ? QString()
                                                   : besideScene(path, stored);
    if (folder.isEmpty())
        throw UsageError(Text::tr("name the folder to write with -o"));
    if (drawsPictures(scene))
        arguments.openGl(); // On this thread.

    EngineResult result;
    runWithProgress([&](Progress& progress) {
        withThreads(threads, [&] {
            result = exportToEngine({scene, displayPath(path), folder, progress, 0, arguments.openGlOnDemand()},
                                    QFileInfo(path).completeBaseName());
        });
    });
    printProblems(stderr, result.warnings, scene, displayPath(path));
    return exitStatus::success;
}

} // namespace

Command exportCommand() {
    QList<QCommandLineOption> options{
        {{"o", "output"}, Text::tr("The folder to write. Options override the scene's own export settings."), "DIR"}};
    options << optionsFor(ExportOptions::fields()) << threadsOption();
    return {
        .name = "export", .summary = Text::tr("Write the scene for a game engine."), .options = options, .run = run};
}

} // namespace gloam

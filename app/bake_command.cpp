#include "app/command.h"
#include "app/console.h"
#include "app/field_options.h"
#include "effects/core/files.h"
#include "effects/core/json_writer.h"
#include "effects/core/parallel.h"
#include "effects/export/bake.h"
#include "effects/import/linking.h"
#include "effects/scene/scene_file.h"

#include <QDir>

namespace gloam {
namespace {

void printStats(const BakeResult& result, const Scene& scene) {
    JsonWriter json;
    json.beginObject(JsonWriter::Layout::OneLine);
    json.key("solve_ms").number(roundedTo(result.solveMilliseconds, 0.001));
    json.key("width").number(result.size.width());
    json.key("height").number(result.size.height());
    json.key("objects").number(double(scene.objectCount()));
    json.end();
    printLine(stdout, QString::fromStdString(json.text()));
}

int run(Arguments& arguments) {
    const QString path = arguments.scenePath();
    const std::function<void(Record&)> override = overridesOf(arguments, BakeOptions::fields());
    const int frame = arguments.frame();
    const int threads = arguments.wholeNumber("threads", 0, 0, 256);

    Scene scene = openScene(path);
    scene.modify({}, [&](Object& settings) { override(static_cast<Settings&>(settings).bake); });
    const QString stored = scene.settings().bake.output;
    const QString output =
        arguments.has("output") || stored.isEmpty() ? arguments.output({".png", ".exr"}) : besideScene(path, stored);
    if (scene.settings().bake.pass == BakeOptions::Content::LitArt)
        arguments.openGl(); // On this thread.

    BakeResult result;
    runWithProgress([&](Progress& progress) {
        withThreads(threads, [&] {
            result = bake({scene, displayPath(path), output, progress, frame, arguments.openGlOnDemand()});
        });
    });
    printProblems(stderr, result.warnings, scene, displayPath(path));
    if (arguments.has("stats"))
        printStats(result, scene);
    return exitStatus::success;
}

} // namespace

Command bakeCommand() {
    QList<QCommandLineOption> options{
        {{"o", "output"},
         Text::tr("The .png or .exr file to write. Options override the scene's own bake settings."),
         "OUT"},
        frameOption()};
    options << optionsFor(BakeOptions::fields()) << threadsOption();
    options.emplace_back("stats", Text::tr("Print the time taken, as JSON."));
    return {.name = "bake", .summary = Text::tr("Write the scene's lightmap."), .options = options, .run = run};
}

} // namespace gloam

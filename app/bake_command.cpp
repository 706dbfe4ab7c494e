#include "app/command.h"
#include "app/console.h"
#include "effects/core/files.h"
#include "effects/core/json_writer.h"
#include "effects/core/parallel.h"
#include "effects/export/bake.h"
#include "effects/kinds/registry.h"
#include "effects/scene/scene_file.h"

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

int run(const Arguments& arguments) {
    const QString path = arguments.scenePath();
    const QString output = arguments.outputPng();
    const BakeOptions options{
        .pass = Pass(arguments.choice("pass", {"light", "shadow"})),
        .scale = arguments.number("scale", 1, BakeOptions::smallestScale, BakeOptions::largestScale),
    };
    const int frame = arguments.frame();
    const int threads = arguments.wholeNumber("threads", 0, 0, 256);

    const Scene scene = loadScene(path, allKinds());
    BakeResult result;
    runWithProgress([&](Progress& progress) {
        withThreads(threads, [&] { result = bake({scene, displayPath(path), output, progress, frame}, options); });
    });
    printProblems(stderr, result.warnings, scene, displayPath(path));
    if (arguments.has("stats"))
        printStats(result, scene);
    return exitStatus::success;
}

} // namespace

Command bakeCommand() {
    return {
        .name = "bake",
        .summary = Text::tr("Write the scene's lightmap as a PNG."),
        .options = {outputOption(),
                    frameOption(),
                    {"pass", Text::tr("light (the default), or shadow for black shadows on transparency."), "PASS"},
                    {"scale", Text::tr("Lightmap pixels per scene pixel. The default is 1."), "S"},
                    {"threads", Text::tr("How many threads to use. The default, 0, is one for each core."), "N"},
                    {"stats", Text::tr("Print the time taken, as JSON.")}},
        .run = run,
    };
}

} // namespace gloam

#include "app/command.h"
#include "app/console.h"
#include "effects/core/files.h"
#include "effects/core/json_writer.h"
#include "effects/core/parallel.h"
#include "effects/export/bake.h"
#include "effects/kinds/registry.h"
#include "effects/scene/scene_file.h"

#include <QDir>

namespace gloam {
namespace {

/// The settings that have an option of the same name.
std::vector<Field> overridable() {
    std::vector<Field> fields = BakeOptions::fields();
    std::erase_if(fields, [](const Field& field) { return field.key == "output" || field.key.starts_with("region"); });
    return fields;
}

QStringList keysOf(const Field& field) {
    QStringList keys;
    for (const Choice& choice : field.choices)
        keys.push_back(QString::fromUtf8(choice.key));
    return keys;
}

/// Checks the options now, and returns what they do to a scene's settings.
std::function<void(BakeOptions&)> overridesOf(const Arguments& arguments) {
    std::vector<std::pair<Field, Value>> changes;
    for (const Field& field : overridable()) {
        const QString option = QString::fromUtf8(field.key);
        if (field.holds<bool>() && (arguments.has(option) || arguments.has("no-" + option)))
            changes.emplace_back(field, arguments.has(option));
        else if (arguments.has(option))
            changes.emplace_back(field, !field.choices.empty() ? Value(int(arguments.choice(option, keysOf(field))))
                                        : field.holds<int>()
                                            ? Value(arguments.wholeNumber(option, 0, int(field.min), int(field.max)))
                                            : Value(arguments.number(option, 0, field.min, field.max)));
    }
    const std::vector<std::vector<double>> regions = arguments.numberLists("region", 4, "0,0,640,360");
    if (!regions.empty() && (regions.back()[2] < 1 || regions.back()[3] < 1))
        throw UsageError(Text::tr("--region needs a width and a height of at least 1"));
    return [=](BakeOptions& options) {
        for (const auto& [field, value] : changes)
            field.set(options, value);
        for (const std::vector<double>& region : regions) {
            options.hasRegion = true;
            options.regionPosition = {region[0], region[1]};
            options.regionSize = {region[2], region[3]};
        }
    };
}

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
    const std::function<void(BakeOptions&)> override = overridesOf(arguments);
    const int frame = arguments.frame();
    const int threads = arguments.wholeNumber("threads", 0, 0, 256);

    Scene scene = loadScene(path, allKinds());
    scene.modify({}, [&](Object& settings) { override(static_cast<Settings&>(settings).bake); });
    const QString stored = scene.settings().bake.output;
    const QString output = arguments.has("output") || stored.isEmpty()
                               ? arguments.output({".png", ".exr"})
                               : QDir(folderOf(path)).filePath(QString(stored).replace('\\', '/'));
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
        frameOption(),
        {"region", Text::tr("Bake only this part of the scene."), "X,Y,W,H"}};
    for (const Field& field : overridable()) {
        const QString name = QString::fromUtf8(field.key);
        options.emplace_back(name, field.tip,
                             field.holds<bool>()     ? QString()
                             : field.choices.empty() ? "N"
                                                     : keysOf(field).join('|'));
        if (field.holds<bool>())
            options.emplace_back("no-" + name, Text::tr("Turn --%1 off, whatever the scene says.").arg(name));
    }
    options.emplace_back("threads", Text::tr("How many threads to use. The default, 0, is one for each core."), "N");
    options.emplace_back("stats", Text::tr("Print the time taken, as JSON."));
    return {.name = "bake", .summary = Text::tr("Write the scene's lightmap."), .options = options, .run = run};
}

} // namespace gloam

#include "app/console.h"
#include "app/field_options.h"
#include "effects/core/files.h"
#include "effects/core/parallel.h"
#include "effects/export/flipbook_files.h"
#include "effects/import/linking.h"
#include "effects/scene/hierarchy.h"
#include "effects/scene/scene_file.h"

namespace gloam {
namespace {

/// An id, or else every object of that name.
std::vector<Id> objectsNamed(const QStringList& words, const Scene& scene, const QString& path) {
    std::vector<Id> ids;
    for (const QString& word : words) {
        const size_t before = ids.size();
        if (!word.isEmpty() && scene.find(Id(word)))
            ids.emplace_back(word);
        else
            Hierarchy(scene).forEachDescendant({}, [&](const Id& id) {
                if (scene.find(id)->label() == word)
                    ids.push_back(id);
            });
        if (ids.size() == before)
            throw Error(Text::tr("%1: no object has the id or the name \"%2\"").arg(displayPath(path), word));
    }
    return ids;
}

int run(Arguments& arguments) {
    const QString path = arguments.scenePath();
    const bool usesSaved = arguments.has("flipbook");
    QString output = usesSaved && !arguments.has("output") ? QString() : arguments.output({".png", ".gif"});
    const std::function<void(Record&)> override = overridesOf(arguments, FlipbookOptions::fields());
    const int threads = arguments.wholeNumber("threads", 0, 0, 256);

    const Scene scene = openScene(path);
    FlipbookOptions options = usesSaved ? scene.settings().flipbook : FlipbookOptions{.loop = false};
    if (output.isEmpty())
        output = options.output.isEmpty() ? arguments.output({}) : besideScene(path, options.output);
    const bool namesAGif = output.endsWith(".gif", Qt::CaseInsensitive);
    if (arguments.has("output") && (namesAGif || options.layout == FlipbookOptions::Layout::Gif))
        options.layout = namesAGif ? FlipbookOptions::Layout::Gif : FlipbookOptions::Layout::Sheet;
    override(options);
    if (arguments.has("output") && namesAGif != (options.layout == FlipbookOptions::Layout::Gif))
        throw UsageError(Text::tr("the layout \"gif\", and no other, needs an output whose name ends in .gif"));
    if (arguments.has("unlit"))
        options.content = FlipbookOptions::Content::Art;
    if (arguments.has("only"))
        options.objects = objectsNamed(arguments.values("only"), scene, path);
    if (options.content != FlipbookOptions::Content::Light)
        arguments.openGl(); // On this thread.

    const bool isFlipbook =
        usesSaved || namesAGif || options.loop || arguments.has("frames") || arguments.has("layout");
    FlipbookResult result;
    runWithProgress([&](Progress& progress) {
        const ExportJob job{scene, displayPath(path), output, progress, 0, arguments.openGlOnDemand()};
        withThreads(threads, [&] {
            result = isFlipbook ? writeFlipbook(job, options) : FlipbookResult{.warnings = writeStill(job, options)};
        });
    });
    printProblems(stderr, result.warnings, scene, displayPath(path));
    if (isFlipbook)
        printLine(stdout, result.summary());
    return exitStatus::success;
}

} // namespace

Command renderCommand() {
    QList<QCommandLineOption> options{
        {{"o", "output"}, Text::tr("The .png or .gif file to write."), "OUT"},
        {"unlit", Text::tr("Draw the art alone. The same as --content art.")},
        {"only", Text::tr("Draw just this object or group, unlit and on transparency. Give it once for each."),
         "ID|NAME"},
        {"flipbook", Text::tr("Start from the flipbook settings that the scene holds.")},
    };
    return {.name = "render",
            .summary = Text::tr("Write the scene's picture, or a flipbook of its frames."),
            .options = options << optionsFor(FlipbookOptions::fields()) << threadsOption(),
            .run = run};
}

} // namespace gloam

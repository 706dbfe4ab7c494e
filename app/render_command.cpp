#include "app/command.h"
#include "app/console.h"
#include "effects/core/files.h"
#include "effects/export/render_image.h"
#include "effects/kinds/registry.h"
#include "effects/render/offscreen_context.h"
#include "effects/scene/scene_file.h"

namespace gloam {
namespace {

int run(Arguments& arguments) {
    const QString path = arguments.scenePath();
    const QString output = arguments.output({".png"});
    const int frame = arguments.frame();
    const RenderOptions options{.lit = !arguments.has("unlit"), .transparent = arguments.has("transparent")};

    const Scene scene = loadScene(path, allKinds());

    std::vector<Problem> warnings;
    runWithProgress([&](Progress& progress) {
        warnings =
            renderImage({scene, displayPath(path), output, progress, frame, arguments.openGlOnDemand()}, options);
    });
    printProblems(stderr, warnings, scene, displayPath(path));
    return exitStatus::success;
}

} // namespace

Command renderCommand() {
    return {
        .name = "render",
        .summary = Text::tr("Write the scene's picture, art and light, as a PNG."),
        .options = {outputOption(),
                    frameOption(),
                    {"unlit", Text::tr("Draw the art alone.")},
                    {"transparent", Text::tr("Leave clear what has no art, in place of black.")}},

        .run = run,
    };
}

} // namespace gloam

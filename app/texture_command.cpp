#include "app/command.h"
#include "app/console.h"
#include "effects/core/files.h"
#include "effects/export/textures.h"
#include "effects/import/linking.h"
#include "effects/scene/scene_file.h"

namespace gloam {
namespace {

int run(Arguments& arguments) {
    const QString path = arguments.scenePath();
    const QString output = arguments.output({".png"});
    const Id object(arguments.text("object"));
    const TextureOptions defaults;
    const TextureOptions options{
        arguments.wholeNumber("size", defaults.size, 0, TextureOptions::largestSize),
        arguments.wholeNumber("frames", defaults.frames, 1, TextureOptions::mostFrames),
        arguments.wholeNumber("shift", defaults.shift, -TextureOptions::largestSize, TextureOptions::largestSize),
    };
    const Scene scene = openScene(path);
    runWithProgress(
        [&](Progress& progress) { writeTexture({scene, displayPath(path), output, progress}, object, options); });
    return exitStatus::success;
}

} // namespace

Command textureCommand() {
    return {
        .name = "texture",
        .summary = Text::tr("Write a light's falloff sprite, or a strip of looping water."),
        .options = {outputOption(),
                    {"object", Text::tr("The id of a point light or a water glow."), "ID"},
                    {"size", Text::tr("The side in pixels. The default is the object's own."), "PX"},
                    {"frames", Text::tr("Of water. The default is 16."), "COUNT"},
                    {"shift", Text::tr("How far water scrolls in each loop. The default is 2."), "PX"}},
        .run = run,
    };
}

} // namespace gloam

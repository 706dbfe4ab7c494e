#include "effects/levels/godot/drawing.h"

#include "effects/levels/reading/stamping.h"

namespace gloam::godot {
namespace {

LevelLayer emptyLike(const LevelLayer& source) {
    return {.name = source.name,
            .visible = source.visible,
            .tint = source.tint,
            .transform = source.transform,
            .content = source.content};
}

bool canShareLayer(const LevelLayer& a, const LevelLayer& b) {
    return &a == &b ||
           (a.content == LayerContent::Sprites && b.content == a.content && a.name == b.name && a.visible == b.visible);
}

} // namespace

std::vector<LevelLayer> layersOf(std::vector<Drawing> drawings) {
    std::ranges::stable_sort(drawings, {}, &Drawing::z);
    std::vector<LevelLayer> layers;
    for (auto next = drawings.begin(); next != drawings.end();) {
        const LevelLayer& first = *next->source;
        LevelLayer& layer = layers.emplace_back(emptyLike(first));
        TilePlacer placer(layer);
        for (; next != drawings.end() && canShareLayer(first, *next->source); ++next)
            for (const Placement& placement : std::span(next->source->placements).subspan(next->first, next->count)) {
                const Stamp& stamp = next->source->stamps[placement.stamp];
                if (layer.content == LayerContent::Sprites)
                    layer.addSprite(stamp);
                else
                    placer.place(placement.stamp, placement.position(), [&] { return stamp; });
            }
    }
    return layers;
}

} // namespace gloam::godot

#include "effects/lighting/solver.h"

#include "effects/core/parallel.h"
#include "effects/lighting/light_placement.h"
#include "effects/lighting/tile_solver.h"

namespace gloam {

/// In lightmap pixels. A smaller light lights nothing.
constexpr double smallestRadius = 1.0 / 64;

Solver::Solver(Frame frame, const LightGrid& grid, Selection selection)
    : frame_(std::move(frame)), grid_(grid), selection_(std::move(selection)) {}

Solver::~Solver() = default;

void Solver::solve(std::span<const TileIndex> tiles, const TileSink& sink, const Progress& progress) {
    std::vector<std::vector<const Light*>> lightsByTile(tiles.size());
    parallelFor(tiles.size(), [&](size_t i) { lightsByTile[i] = lightsOf(tiles[i]); });
    prepare(lightsByTile, progress);

    parallelFor(tiles.size(), [&](size_t i) {
        progress.throwIfCancelled();
        const QRectF pixels = grid_.pixelsOf(tiles[i]);
        const Rect area{toVec2(pixels.topLeft()), toVec2(pixels.bottomRight())};
        std::vector<TileLight> lights;
        for (const Light* light : lightsByTile[i]) {
            const LightScene* scene = scenes_.at(light).get();
            if (scene ? distance(area.nearestTo(scene->origin), scene->origin) < scene->radius + 1
                      : light->sun || light->glow)
                lights.push_back({light, scene});
        }

        thread_local const auto tile = std::make_unique<LinearTile>();
        const LinearColor ambient = selection_.withAmbient ? frame_.ambient : LinearColor();
        solveTile({frame_, grid_, tiles[i], selection_.pass, ambient, lights, casterBounds_.value_or(Rect()), progress},
                  *tile);
        sink(tiles[i], *tile);
    });
}

std::vector<const Light*> Solver::lightsOf(TileIndex tile) const {
    std::vector<const Light*> lights;
    for (const FrameItem* item : frame_.itemsIn(Part::Lights, grid_.sceneAreaOf(tile)))
        for (const Light& light : item->lights)
            if ((selection_.pass != Pass::Haze || light.haze > 0) && (!selection_.accepts || selection_.accepts(light)))
                lights.push_back(&light);
    return lights;
}

void Solver::prepare(const std::vector<std::vector<const Light*>>& lightsByTile, const Progress& progress) {
    auto earlier = std::exchange(scenes_, {});
    std::vector<const Light*> missing;
    for (const std::vector<const Light*>& lights : lightsByTile)
        for (const Light* light : lights) {
            if (auto kept = earlier.extract(light))
                scenes_.insert(std::move(kept));
            else if (scenes_.try_emplace(light).second)
                missing.push_back(light);
        }
    earlier.clear();
    if (!casterBounds_ && std::ranges::any_of(missing, [](const Light* light) { return light->sun.has_value(); })) {
        casterBounds_.emplace();
        frame_.forEach([&](const FrameItem& item) { casterBounds_->include(boundsOf(item, Part::Occluders)); });
    }

    parallelFor(missing.size(), [&](size_t i) {
        progress.throwIfCancelled();
        if (missing[i]->sun || missing[i]->glow || missing[i]->radius * grid_.scale < smallestRadius)
            return;
        if (const std::optional<Vec2> center = shiningPoint(frame_, *missing[i]))
            scenes_.at(missing[i]) = std::make_unique<LightScene>(frame_, grid_, *missing[i], *center);
    });
}

std::vector<Rect> changedLight(const Frame& before, const Frame& after) {
    if (before.ambient != after.ambient || before.style != after.style)
        return {after.bounds};

    std::vector<Rect> areas;
    Frame::forEachDifference(before, after, [&](const FrameItem* old, const FrameItem* now) {
        for (const FrameItem* item : {old, now}) {
            if (!item)
                continue;
            for (const Light& light : item->lights)
                areas.push_back(light.reach());
            // A light that is in one frame only has been counted by itself.
            after.forEachIn(Part::Lights, boundsOf(*item, Part::Occluders),
                            [&](const FrameItem& lit) { areas.push_back(boundsOf(lit, Part::Lights)); });
        }
    });
    return areas;
}

} // namespace gloam

#include "effects/levels/level.h"

namespace gloam {
namespace {

/// `reaches` has a box for each stamp.
Rect boundsOfPlaced(std::span<const Placement> placements, const std::vector<Rect>& reaches) {
    Rect bounds;
    for (const Placement& placement : placements) {
        const Rect& reach = reaches[placement.stamp];
        bounds.include(Rect{reach.min + placement.position(), reach.max + placement.position()});
    }
    return bounds;
}

} // namespace

void LevelLayer::indexRuns() {
    std::vector<Rect> reaches;
    for (const Stamp& stamp : stamps) {
        reaches.push_back(stamp.pictureBounds());
        reaches.back().include(boundsOf(stamp.footprint));
        reaches.back().include(boundsOf(stamp.collision));
    }
    runBounds.clear();
    for (size_t run = 0; run * runLength < placements.size(); ++run)
        runBounds.push_back(transform.mapBounds(boundsOfPlaced(placementsOfRun(run), reaches)));
}

Rect LevelLayer::pictureBounds() const {
    std::vector<Rect> reaches;
    std::ranges::transform(stamps, std::back_inserter(reaches), &Stamp::pictureBounds);
    return transform.mapBounds(boundsOfPlaced(placements, reaches));
}

} // namespace gloam

#pragma once

#include "effects/levels/level.h"

#include <memory>

namespace gloam::godot {

/// Some of a node's placements, which stay together however the scene is sorted.
struct Drawing {
    std::shared_ptr<const LevelLayer> source;
    size_t first = 0;
    size_t count = 1;
    int z = 0;
    /// What a parent that sorts its children by y goes by.
    double y = 0;
};

/// Back to front by z, and otherwise in the order given. Neighbours that can share a layer do.
std::vector<LevelLayer> layersOf(std::vector<Drawing> drawings);

} // namespace gloam::godot

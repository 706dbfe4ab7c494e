#pragma once

#include "effects/levels/godot/node_tree.h"

namespace gloam::godot {

/// What a node has from its own properties and those of its ancestors.
struct NodeState {
    Affine transform;
    Color modulate = noTint;
    int z = 0;
    bool visible = true;
    bool smooth = true;
    bool repeats = false;
    /// It is part of a body that the game moves.
    bool moves = false;

    static NodeState atRootOf(const Project& project);
    /// `root` is what a node starts from again if it is not a canvas item.
    NodeState enter(const Node& node, const NodeState& root) const;
};

/// Whether it and its children belong to the level, as opposed to the interface or a 3D world.
bool isInLevel(const Node& node);

} // namespace gloam::godot

#pragma once

#include "effects/levels/godot/project.h"

namespace gloam::godot {

struct Node {
    QString name;
    QString type;
    /// The name of the scene file that it is an instance of, if it is one.
    QString scene;
    Properties properties;
    std::vector<Node> children;
};

/// Builds trees as Godot would: instances are expanded and their overrides applied. The layers of a TileMap become
/// TileMapLayer nodes, and the scenes that are painted as tiles become children of their layer.
class NodeTrees {
public:
    explicit NodeTrees(Project& project) : project_(project) {}

    Node read(const QString& sceneFile);

private:
    Node instantiate(const QString& sceneFile);
    Node instanceOf(const Value& reference);
    void apply(const Section& section, Node& root);
    void expandTiles(Node& node, int depth);
    void countNode();

    Project& project_;
    QStringList open_;
    int nodes_ = 0;
};

} // namespace gloam::godot

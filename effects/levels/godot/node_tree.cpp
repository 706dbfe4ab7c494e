#include "effects/levels/godot/node_tree.h"

#include "effects/core/files.h"
#include "effects/core/limits.h"
#include "effects/levels/godot/tile_layer.h"

#include <QFileInfo>

#include <ranges>

namespace gloam::godot {
namespace {

/// From the back, since a file describes a node just before its children.
Node* childNamed(Node& parent, const QString& name) {
    const auto backward = parent.children | std::views::reverse;
    const auto found = std::ranges::find(backward, name, &Node::name);
    return found == backward.end() ? nullptr : &*found;
}

void overrideWith(Node& node, const Section& section) {
    node.name = section.header.text("name");
    for (const auto& [key, value] : section.properties.values)
        node.properties.values[key] = value;
}

std::vector<Node> layersOf(const Node& tileMap) {
    std::map<int, Node> byIndex;
    for (const auto& [key, value] : tileMap.properties.under("layer_").values)
        if (const qsizetype slash = key.indexOf('/'); slash > 0)
            byIndex[key.left(slash).toInt()].properties.values[key.sliced(slash + 1)] = value;

    std::vector<Node> layers;
    for (auto& [index, layer] : byIndex) {
        layer.type = "TileMapLayer";
        layer.name = layer.properties.text("name");
        if (layer.name.isEmpty())
            layer.name = index == 0 ? tileMap.name : tileMap.name + ' ' + QString::number(index);
        for (const char* shared : {"tile_set", "rendering_quadrant_size"})
            if (tileMap.properties.find(shared))
                layer.properties.values[shared] = tileMap.properties.values.at(shared);
        layers.push_back(std::move(layer));
    }
    return layers;
}

} // namespace

Node NodeTrees::read(const QString& sceneFile) {
    Node root = instantiate(sceneFile);
    expandTiles(root, 0);
    return root;
}

void NodeTrees::countNode() {
    project_.builder().throwIfCancelled();
    if (++nodes_ > limits::objects)
        project_.builder().fail(Text::tr("it has more nodes than the limit of %1").arg(limits::objects));
}

Node NodeTrees::instanceOf(const Value& reference) {
    const QString file = project_.pathOf(reference);
    if (open_.contains(file) || open_.size() > limits::nesting)
        reference.fail(Text::tr("scenes form a cycle: %1 holds an instance of itself").arg(displayPath(file)));
    Node node{.type = "Node2D"};
    if (file.endsWith(".tscn"))
        node = instantiate(file);
    else
        project_.builder().omit(Text::tr("What is inside scenes that are not .tscn files is left out."));
    node.scene = QFileInfo(file).completeBaseName();
    return node;
}

Node NodeTrees::instantiate(const QString& sceneFile) {
    open_.append(sceneFile);
    std::optional<Node> root;
    for (const Section& section : project_.open(sceneFile, "gd_scene").sections) {
        if (section.tag != "node")
            continue;
        countNode();
        if (root) {
            apply(section, *root);
            continue;
        }
        const Value* base = section.header.find("instance");
        root = base ? instanceOf(*base) : Node{.type = section.header.text("type")};
        overrideWith(*root, section);
    }
    if (!root)
        failIn(sceneFile, Text::tr("the scene has no nodes"));
    open_.removeLast();
    return std::move(*root);
}

void NodeTrees::apply(const Section& section, Node& root) {
    Node* parent = &root;
    const QStringList path = section.header.text("parent").split('/');
    if (path.size() > limits::nesting)
        section.header.find("parent")->fail(
            Text::tr("nodes are nested deeper than the limit of %1").arg(limits::nesting));
    for (const QString& name : path)
        if (parent && name != ".")
            parent = childNamed(*parent, name);

    const Value* instance = section.header.find("instance");
    Node* node = nullptr;
    if (parent && (instance || section.header.find("type"))) {
        const auto count = int(parent->children.size());
        const auto place =
            parent->children.begin() +
            std::clamp(section.header.text("index").isEmpty() ? count : section.header.text("index").toInt(), 0, count);
        node = &*parent->children.insert(place,
                                         instance ? instanceOf(*instance) : Node{.type = section.header.text("type")});
    } else if (parent) {
        node = childNamed(*parent, section.header.text("name"));
    }
    if (node)
        overrideWith(*node, section);
    else
        project_.builder().omit(Text::tr("Placeholders, and nodes whose parent is gone, are left out."));
}

void NodeTrees::expandTiles(Node& node, int depth) {
    if (depth > 2 * limits::nesting)
        project_.builder().fail(
            Text::tr("scenes that are painted as tiles form a cycle, or nodes are nested too deep"));
    std::vector<Node> added = node.type == "TileMap" ? layersOf(node) : std::vector<Node>();
    if (node.type == "TileMapLayer")
        for (const SceneTile& tile : sceneTilesOf(project_, node.properties)) {
            // The scene keeps its own position, from the middle of its cell.
            Node& child = added.emplace_back(instanceOf(*tile.scene));
            const Vec2 position = tile.center + child.properties.vector("position");
            child.name = QString("%1@%2,%3").arg(child.name).arg(tile.cell.x()).arg(tile.cell.y());
            child.properties.values["position"] = std::make_shared<Value>(
                Value{.file = tile.scene->file, .line = tile.scene->line, .numbers = {position.x, position.y}});
        }
    node.children.insert(node.type == "TileMap" ? node.children.begin() : node.children.end(),
                         std::move_iterator(added.begin()), std::move_iterator(added.end()));
    for (Node& child : node.children)
        expandTiles(child, depth + 1);
}

} // namespace gloam::godot

#include "effects/levels/godot/scene.h"

#include "effects/levels/godot/node_pictures.h"
#include "effects/levels/godot/node_shapes.h"
#include "effects/levels/godot/node_state.h"
#include "effects/levels/godot/tile_layer.h"
#include "effects/levels/reading/omissions.h"
#include "effects/levels/reading/stamping.h"

namespace gloam::godot {
namespace {

template <class Item>
void append(std::vector<Item>& list, std::vector<Item> more) {
    std::ranges::move(more, std::back_inserter(list));
}

/// All that a node and those under it amount to, in the level's coordinates.
struct Content {
    std::vector<Drawing> drawings;
    Rect pictureBounds;
    Shape shapes;
    /// Of those shapes that block the way, the ones that no thing has yet.
    Shape solids;

    void add(Content other) {
        append(drawings, std::move(other.drawings));
        pictureBounds.include(other.pictureBounds);
        append(shapes, std::move(other.shapes));
        append(solids, std::move(other.solids));
    }
};

/// Where a node is in the tree.
struct Place {
    const Node* parent = nullptr;
    QString path;
    /// The nearest ancestor that is not a thing, which does for a layer.
    QString group;
    bool isInThing = false;
};

/// The sprites and bodies that make up a thing are not things themselves.
bool isThing(const Node& node, const Place& place) {
    static const QStringList parts{"Sprite2D", "AnimatedSprite2D", "Polygon2D", "Area2D", "LightOccluder2D"};
    if (!place.parent)
        return false;
    return !node.scene.isEmpty() || node.type == "Marker2D" || node.type == "PointLight2D" ||
           (!place.isInThing && (parts.contains(node.type) || node.type.endsWith("Body2D")));
}

class SceneReader {
public:
    explicit SceneReader(LevelBuilder& builder)
        : builder_(builder), project_(builder), root_(NodeState::atRootOf(project_)) {}

    void read() {
        const Node tree = NodeTrees(project_).read(builder_.path());
        Content content = visit(tree, root_, {.path = ".", .group = tree.name});
        Level& level = builder_.level;
        level.layers = layersOf(std::move(content.drawings));
        if (!content.solids.empty())
            builder_.add({.id = ".",
                          .name = tree.name,
                          .className = tree.type,
                          .layer = tree.name,
                          .position = boundsOf(content.solids).center(),
                          .collision = content.solids});
        level.background = project_.rendering().color("environment/defaults/default_clear_color", Color::rgb(0x4d4d4d));

        // A scene has no size of its own.
        const Rect bounds = content.pictureBounds.isEmpty() ? boundsOf(content.shapes) : content.pictureBounds;
        if (bounds.isEmpty())
            builder_.fail(Text::tr("the scene has no tiles, sprites or shapes in 2D"));
        builder_.setBounds(bounds);
    }

private:
    Content visit(const Node& node, const NodeState& outer, const Place& place) {
        builder_.throwIfCancelled();
        if (!isInLevel(node)) {
            builder_.omit(Text::tr("%1 nodes, and all in them, are left out.").arg(node.type));
            return {};
        }
        noteOmissions(node);
        const NodeState state = outer.enter(node, root_);
        const bool standsAlone = isThing(node, place);

        Content content;
        Content inFront = ownContent(node, state, place);
        for (const Node& child : node.children)
            (child.properties.flag("show_behind_parent") ? content : inFront)
                .add(visit(child, state,
                           {&node, place.parent ? place.path + '/' + child.name : child.name,
                            standsAlone || place.isInThing ? place.group : node.name, standsAlone}));
        content.add(std::move(inFront));

        if (node.properties.flag("y_sort_enabled"))
            std::ranges::stable_sort(content.drawings, {}, &Drawing::y);
        else
            for (Drawing& drawing : content.drawings)
                drawing.y = state.transform.origin.y;
        if (standsAlone)
            addThing(node, state, place, content);
        return content;
    }

    Content ownContent(const Node& node, const NodeState& state, const Place& place) {
        Content content{.shapes = transformed(shapeOf(project_, node), state.transform)};
        const bool isOnStaticBody = place.parent && place.parent->type == "StaticBody2D";
        if (!state.moves && (node.type == "LightOccluder2D" ? state.visible : isOnStaticBody))
            content.solids = content.shapes;

        const Color tint = multiplied(state.modulate, node.properties.color("self_modulate"));
        if (node.type == "TileMapLayer") {
            content.drawings =
                drawTiles(project_, node.properties,
                          {.name = node.name, .visible = state.visible, .tint = tint, .transform = state.transform},
                          state.smooth);
        } else if (Stamp stamp = pictureOf(project_, node, state.repeats); !stamp.image.isNull()) {
            stamp.transform = state.transform * stamp.transform;
            stamp.tint = multiplied(stamp.tint, tint);
            stamp.smooth = state.smooth && node.type != "ColorRect";
            LevelLayer layer{.name = place.group, .visible = state.visible};
            layer.addSprite(std::move(stamp));
            content.drawings = {
                {.source = std::make_shared<LevelLayer>(std::move(layer)), .y = state.transform.origin.y}};
        }
        for (Drawing& drawing : content.drawings)
            drawing.z += state.z;
        if (state.visible && !content.drawings.empty())
            content.pictureBounds = content.drawings.front().source->pictureBounds();
        return content;
    }

    void addThing(const Node& node, const NodeState& state, const Place& place, Content& content) {
        const bool isPoint = node.type == "Marker2D" || node.type == "PointLight2D";
        const Rect& picture = content.pictureBounds;
        const Rect area = picture.isEmpty() ? boundsOf(content.shapes) : picture;
        builder_.add({.id = place.path,
                      .name = node.name,
                      .className = node.scene.isEmpty() ? node.type : node.scene,
                      .layer = place.group,
                      .position = isPoint || area.isEmpty() ? state.transform.origin : area.center(),
                      .outline = content.shapes.empty() && !area.isEmpty() ? Shape{ringOf(area)} : content.shapes,
                      .collision = std::exchange(content.solids, {})});
    }

    void noteOmissions(const Node& node) {
        static const QStringList unseen{
            "Line2D",         "GPUParticles2D", "CPUParticles2D",     "PointLight2D",
            "MeshInstance2D", "CanvasModulate", "DirectionalLight2D", "MultiMeshInstance2D"};
        if (unseen.contains(node.type))
            builder_.omit(Text::tr("%1 nodes are not shown.").arg(node.type));
        if (node.type.startsWith("Parallax"))
            builder_.omit(omitted::parallax());
        if (node.type.startsWith("Animation"))
            builder_.omit(omitted::animation());
        if (node.properties.find("material") || node.properties.flag("clip_children"))
            builder_.omit(omitted::shaders());
        if (node.properties.find("script"))
            builder_.omit(omitted::code());
    }

    LevelBuilder& builder_;
    Project project_;
    NodeState root_;
};

} // namespace

void readScene(LevelBuilder& builder) {
    SceneReader(builder).read();
}

} // namespace gloam::godot

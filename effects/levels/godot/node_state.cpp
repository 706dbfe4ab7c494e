#include "effects/levels/godot/node_state.h"

#include "effects/levels/reading/stamping.h"

namespace gloam::godot {
namespace {

bool isCanvasItem(const QString& type) {
    static const QStringList others{"TileMap",        "TileMapLayer", "CanvasGroup",   "BackBufferCopy",
                                    "CanvasModulate", "ColorRect",    "ParallaxLayer", "Control"};
    return type.endsWith("2D") || others.contains(type);
}

Affine ownTransform(const Node& node) {
    const Properties& own = node.properties;
    const double degrees = toDegrees(own.number("rotation"));
    // Godot stores radians in 32 bits, which would leave a quarter turn slightly askew.
    const double turn = roundedTo(degrees, 1e-4);
    const Vec2 scale = own.vector("scale", {1, 1});
    if (node.type == "ColorRect" || node.type == "Control")
        return Affine::translation({own.number("offset_left"), own.number("offset_top")}) *
               Affine::placement({}, turn, scale).about(own.vector("pivot_offset"));
    return {directionOf(turn) * scale.x, perpendicular(directionOf(turn + toDegrees(own.number("skew")))) * scale.y,
            own.vector("position", own.vector("scroll_offset"))};
}

} // namespace

bool isInLevel(const Node& node) {
    static const QStringList plain{"Node",          "Timer",           "ParallaxBackground", "AudioStreamPlayer",
                                   "AnimationTree", "AnimationPlayer", "MultiplayerSpawner", "MultiplayerSynchronizer"};
    return isCanvasItem(node.type) || plain.contains(node.type);
}

NodeState NodeState::atRootOf(const Project& project) {
    const Properties textures = project.rendering().under("textures/canvas_textures/");
    const int filter = textures.whole("default_texture_filter", 1); // Nearest, linear, and those with mipmaps reversed.
    return {.smooth = filter == 1 || filter == 2, .repeats = textures.flag("default_texture_repeat")};
}

NodeState NodeState::enter(const Node& node, const NodeState& root) const {
    const Properties& own = node.properties;
    NodeState state = isCanvasItem(node.type) ? *this : root;
    if (own.flag("top_level")) {
        state = root;
        state.visible = visible;
    }
    state.transform = state.transform * ownTransform(node);
    state.modulate = multiplied(state.modulate, own.color("modulate"));
    constexpr int deepestZ = 4096;
    state.z = std::clamp((own.flag("z_as_relative", true) ? state.z : 0) + own.whole("z_index"), -deepestZ, deepestZ);
    if (node.type == "ParallaxBackground")
        state.z = -deepestZ;
    state.visible = state.visible && own.flag("visible", true);
    // For both, 0 inherits. Odd filters are the nearest ones, and 1 turns repeating off.
    if (const int filter = own.whole("texture_filter"); filter != 0)
        state.smooth = filter % 2 == 0;
    if (const int repeat = own.whole("texture_repeat"); repeat != 0)
        state.repeats = repeat != 1;
    state.moves = moves || (node.type.endsWith("Body2D") && node.type != "StaticBody2D");
    return state;
}

} // namespace gloam::godot

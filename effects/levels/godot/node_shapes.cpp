#include "effects/levels/godot/node_shapes.h"

#include "effects/levels/reading/round_shapes.h"

namespace gloam::godot {
namespace {

Shape collisionShapeOf(Project& project, const Value& reference) {
    LevelBuilder& builder = project.builder();
    const QString type = project.follow(reference).type;
    const Properties& shape = project.propertiesOf(reference);
    const auto centered = [](Vec2 size) { return Rect::between(-size / 2, size / 2); };
    const double width = 2 * shape.number("radius", 10);
    if (type == "RectangleShape2D")
        return builder.solidOf(ringOf(centered(shape.vector("size", {20, 20}))));
    if (type == "CircleShape2D")
        return builder.solidOf(ellipseIn(centered({width, width})));
    if (type == "CapsuleShape2D")
        return builder.solidOf(capsuleIn(centered({width, shape.number("height", 30)})));
    if (type == "ConvexPolygonShape2D")
        return builder.solidOf(shape.points("points"));
    if (type != "SegmentShape2D" && type != "ConcavePolygonShape2D") {
        builder.omit(Text::tr("Collision shapes of the type %1 are left out.").arg(type));
        return {};
    }
    const Ring ends =
        type == "SegmentShape2D" ? Ring{shape.vector("a"), shape.vector("b", {0, 10})} : shape.points("segments");
    Shape lines;
    for (size_t i = 0; i + 1 < ends.size(); i += 2)
        std::ranges::move(builder.solidOf({ends[i], ends[i + 1]}, false), std::back_inserter(lines));
    return lines;
}

} // namespace

Shape occluderShapeOf(Project& project, const Value& reference) {
    const Properties& occluder = project.propertiesOf(reference);
    return project.builder().solidOf(occluder.points("polygon"), occluder.flag("closed", true));
}

Shape shapeOf(Project& project, const Node& node) {
    const Properties& properties = node.properties;
    if (properties.flag("disabled"))
        return {};
    if (node.type == "CollisionShape2D" && properties.find("shape"))
        return collisionShapeOf(project, *properties.find("shape"));
    if (node.type == "LightOccluder2D" && properties.find("occluder"))
        return occluderShapeOf(project, *properties.find("occluder"));
    if (node.type != "CollisionPolygon2D")
        return {};
    Ring points = properties.points("polygon");
    const bool isHollow = properties.flag("build_mode") && !points.empty();
    if (isHollow)
        points.push_back(points.front());
    return project.builder().solidOf(points, !isHollow);
}

} // namespace gloam::godot

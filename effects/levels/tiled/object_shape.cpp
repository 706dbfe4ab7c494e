#include "effects/levels/tiled/object_shape.h"

#include "effects/levels/reading/round_shapes.h"

namespace gloam::tiled {
namespace {

Ring pointsOf(const Element& object, const Element& line) {
    Ring points;
    for (const QString& pair : line.text("points").simplified().split(' ', Qt::SkipEmptyParts)) {
        bool hasX = false;
        bool hasY = false;
        const Vec2 point{pair.section(',', 0, 0).toDouble(&hasX), pair.section(',', 1).toDouble(&hasY)};
        if (!hasX || !hasY || !std::isfinite(point.x + point.y))
            object.fail(Text::tr("\"%1\" is not a point").arg(pair));
        points.push_back(point);
    }
    return points;
}

} // namespace

Shape shapeOf(const LevelBuilder& builder, const Element& object, const Grid& grid) {
    const Element* polyline = object.child("polyline");
    const Rect box = Rect::between({}, object.vector("width", "height"));
    Ring points;
    if (const Element* line = polyline ? polyline : object.child("polygon"))
        points = pointsOf(object, *line);
    else if (object.child("point") || box.size().x == 0 || box.size().y == 0)
        return {};
    else
        points = object.child("ellipse") ? ellipseIn(box) : object.child("capsule") ? capsuleIn(box) : ringOf(box);

    Affine projection = object.child("text") ? Affine() : grid.objectTransform();
    projection.origin = {};
    const Affine placement =
        Affine::placement(grid.objectTransform().map(object.vector("x", "y")), object.number("rotation"), {1, 1});
    return builder.solidOf(transformed(std::move(points), placement * projection), !polyline);
}

} // namespace gloam::tiled

#include "effects/levels/tiled/objects.h"

#include "effects/core/files.h"
#include "effects/core/limits.h"
#include "effects/levels/reading/omissions.h"
#include "effects/levels/reading/stamping.h"
#include "effects/levels/tiled/object_shape.h"
#include "effects/levels/walls/wall_words.h"

namespace gloam::tiled {

const ObjectReader::Resolved& ObjectReader::templateOf(const Element& user, int depth) {
    const QString path = pathBeside(user.file, user.text("template"));
    const auto found = templates_.find(path);
    if (found != templates_.end() && found->second.content)
        return *found->second.content;
    if (found != templates_.end() || depth > limits::nesting)
        failIn(user.file, Text::tr("templates form a cycle: %1 is based on itself").arg(displayPath(path)));

    LevelBuilder::require(path, Text::tr("template"), user.file);
    const Element root = readElement(builder_, path, "template");
    if (!root.child("object"))
        root.fail(Text::tr("it holds no object"));
    Template& entry = templates_.emplace(path, Template{Tilesets(builder_, root, loaded_)}).first->second;
    return entry.content.emplace(resolve(*root.child("object"), entry.tilesets, depth + 1));
}

ObjectReader::Resolved ObjectReader::resolve(const Element& object, const Tilesets& tilesets, int depth) {
    Resolved resolved{object, &tilesets};
    if (!object.has("template"))
        return resolved;

    // Whatever comes first is found first, so the object's own values win.
    const Resolved& base = templateOf(object, depth);
    std::ranges::copy(base.object.attributes, std::back_inserter(resolved.object.attributes));
    std::ranges::copy_if(base.object.children, std::back_inserter(resolved.object.children), [&](const Element& part) {
        return std::ranges::none_of(object.children, [&](const Element& own) {
            return own.tag == part.tag && own.text("name") == part.text("name");
        });
    });
    if (!object.has("gid"))
        resolved.tilesets = base.tilesets;
    return resolved;
}

void ObjectReader::add(const Resolved& resolved, LevelLayer& layer) {
    const Element& object = resolved.object;
    const Vec2 position = grid_.objectTransform().map(object.vector("x", "y"));
    LevelThing thing{
        .id = object.text("id"), .name = object.text("name"), .className = object.className(), .layer = layer.name};
    bool isSolid = object.isMarkedSolid();

    if ((object.gid() & idBits) == 0) {
        thing.outline = shapeOf(builder_, object, grid_);
    } else if (const auto [tileset, tile] = resolved.tilesets->find(object.gid(), object); !tile.image.isNull()) {
        const Vec2 stated = object.vector("width", "height");
        const Vec2 size = stated.x == 0 || stated.y == 0 ? sizeOf(tile.image) : stated;
        const Vec2 anchor = tileset.anchorOn(grid_);
        const Affine placement = Affine::placement(position, object.number("rotation"), {1, 1}) *
                                 Affine::translation({-anchor.x * size.x, (1 - anchor.y) * size.y});
        Stamp stamp = tileset.stampOf(tile, object.gid(), size, false);
        stamp.transform = placement * stamp.transform;
        stamp.tint.alpha = toByte(object.number("opacity", 1));
        thing.collision = transformed(std::exchange(stamp.collision, {}), layer.transform * placement);
        thing.outline = stamp.footprint = stamp.pictureOutline();
        if (thing.className.isEmpty())
            thing.className = tile.className;
        isSolid = isSolid || tile.isMarkedSolid;
        // The tile of a coin or a player has a collision shape too.
        if (!isSolid && (soundsPassable(thing.className) || soundsPassable(thing.name)))
            thing.collision.clear();
        if (object.flag("visible", true))
            layer.addSprite(std::move(stamp));
    }

    thing.outline = transformed(std::move(thing.outline), layer.transform);
    thing.position = thing.outline.empty() ? layer.transform.map(position) : boundsOf(thing.outline).center();
    if (isSolid && thing.collision.empty())
        thing.collision = thing.outline;
    if (thing.id.isEmpty())
        thing.id = layer.name + '/' + thing.name;
    if (object.child("text"))
        builder_.omit(omitted::text());
    if (object.child("property"))
        builder_.omit(omitted::properties());
    builder_.add(std::move(thing));
}

void ObjectReader::read(const Element& group, LevelLayer& layer) {
    std::vector<std::pair<double, const Element*>> objects;
    const bool sortsByY = group.text("draworder") != "index";
    for (const Element& object : group.children)
        if (object.tag == "object")
            objects.emplace_back(sortsByY ? object.number("y") : 0, &object);
    std::ranges::stable_sort(objects, {}, [](const auto& entry) { return entry.first; });
    for (const auto& [y, object] : objects)
        add(resolve(*object, tilesets_, 0), layer);
}

} // namespace gloam::tiled

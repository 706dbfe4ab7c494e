#include "effects/document/picking.h"

#include "effects/document/edits.h"
#include "effects/kinds/group.h"

namespace gloam {
namespace {

Rect extentOf(const FrameItem& item, const Affine& toLocal) {
    Rect extent;
    for (const Occluder& occluder : item.occluders) {
        if (const std::optional<Circle>& circle = occluder.circle)
            extent.include(Rect::around(toLocal.map(circle->center), circle->radius * toLocal.meanScale()));
        forEachSide(occluder.shape, [&](Vec2 corner, Vec2) { extent.include(toLocal.map(corner)); });
    }
    for (const Picture& picture : item.pictures)
        extent.include((toLocal * picture.transform).mapBounds(picture.imageRect()));
    if (hasMarker(item))
        extent.include(toLocal.map(item.markerPosition()));
    forEachSide(item.zone, [&](Vec2 corner, Vec2) { extent.include(toLocal.map(corner)); });
    for (const Vec2 corner : item.extent)
        extent.include(toLocal.map(corner));
    return extent;
}

bool outlineTouches(const Occluder& occluder, const Rect& area) {
    if (area.contains(occluder.bounds))
        return true;
    if (occluder.circle)
        return occluder.distanceTo(area.nearestTo(occluder.circle->center)) == 0;
    bool touches = false;
    forEachSide(occluder.shape, [&](Vec2 a, Vec2 b) {
        const std::array<Vec2, 4> corners = area.corners();
        touches = touches || area.contains(a) || segmentsTouch(a, b, corners[0], corners[2]) ||
                  segmentsTouch(a, b, corners[1], corners[3]);
    });
    return touches;
}

} // namespace

Rect extentOf(const Frame& frame, const Hierarchy& hierarchy, std::span<const Id> ids, const Affine& toLocal) {
    Rect extent;
    const auto include = [&](const Id& id) {
        if (const FrameItem* item = frame.find(id))
            extent.include(extentOf(*item, toLocal));
    };
    for (const Id& id : ids) {
        include(id);
        hierarchy.forEachDescendant(id, include);
    }
    return extent;
}

std::vector<Id> objectsAt(const Frame& frame, Vec2 point, PickRadii radii) {
    std::vector<const FrameItem*> items = frame.itemsIn(Part::Marker, Rect::around(point, radii.marker));
    const auto gap = [&](const FrameItem* item) { return distance(item->markerPosition(), point); };
    std::erase_if(items, [&](const FrameItem* item) { return gap(item) > radii.marker; });
    std::ranges::reverse(items);
    std::ranges::stable_sort(items, {}, gap);

    const auto markers = std::ssize(items);
    frame.forEachIn(Part::Occluders, Rect::around(point, radii.outline), [&](const FrameItem& item) {
        if (std::ranges::any_of(item.occluders,
                                [&](const Occluder& one) { return one.distanceTo(point) <= radii.outline; }))
            items.push_back(&item);
    });
    for (const FrameItem* item : picturesAt(frame, point))
        if (!isLevelArt(*item) && std::ranges::find(items, item) == items.end())
            items.push_back(item);
    for (const FrameItem* item : frame.itemsIn(Part::Zone, Rect::around(point, radii.outline)))
        if ((contains(item->zone, point) || distanceToOutline(item->zone, point) <= radii.outline) &&
            std::ranges::count(items, item) == 0)
            items.push_back(item);
    std::sort(items.begin() + markers, items.end(),
              [](const FrameItem* a, const FrameItem* b) { return b->order < a->order; });

    std::vector<Id> ids;
    for (const FrameItem* item : items)
        if (!item->locked)
            ids.push_back(item->id);
    return ids;
}

Id wholeAround(const Scene& scene, const Id& id) {
    Id whole;
    for (const Object* object = scene.find(id); object; object = scene.parentOf(*object))
        if (object->kind == &groupKind() && static_cast<const Group*>(object)->whole)
            whole = object->id;
    return whole;
}

IdSet openWholes(const Scene& scene, const IdSet& selection) {
    constexpr qsizetype mostOpened = 100; // Among many, no part is what the user is after.
    IdSet open;
    for (const Id& id : selection.size() <= mostOpened ? selection : IdSet())
        open.insert(wholeAround(scene, id));
    return open;
}

std::vector<Id> withWholes(const Scene& scene, std::span<const Id> ids, const IdSet& open) {
    std::vector<Id> result;
    IdSet listed;
    for (const Id& id : ids) {
        const Id whole = wholeAround(scene, id);
        for (const Id& one : {whole, whole.isEmpty() || open.contains(whole) ? id : Id()})
            if (!one.isEmpty() && !listed.contains(one)) {
                listed.insert(one);
                result.push_back(one);
            }
    }
    return result;
}

IdSet objectsIn(const Frame& frame, const Rect& area) {
    IdSet ids;
    const auto collect = [&](Part part, const auto& isInside) {
        frame.forEachIn(part, area, [&](const FrameItem& item) {
            if (!item.locked && isInside(item))
                ids.insert(item.id);
        });
    };
    collect(Part::Marker, [](const FrameItem&) { return true; });
    collect(Part::Occluders, [&](const FrameItem& item) {
        return std::ranges::any_of(item.occluders, [&](const Occluder& one) { return outlineTouches(one, area); });
    });
    collect(Part::Pictures, [&](const FrameItem& item) { return item.occluders.empty() && !isLevelArt(item); });
    return ids;
}

std::vector<const FrameItem*> picturesAt(const Frame& frame, Vec2 point) {
    std::vector<const FrameItem*> items = frame.itemsIn(Part::Pictures, {point, point});
    std::erase_if(items, [&](const FrameItem* item) {
        return std::ranges::none_of(item->pictures, [&](const Picture& picture) { return picture.covers(point); });
    });
    std::ranges::reverse(items);
    return items;
}

std::optional<Vec2> vertexNear(const Scene& scene, const Frame& frame, Vec2 point, double radius,
                               const IdSet& ignored) {
    std::optional<Vec2> nearest;
    for (const FrameItem* item : frame.itemsIn(Part::Occluders, Rect::around(point, radius))) {
        const Object* object = scene.find(item->id);
        if (!object || scene.isWithin(*object, ignored))
            continue;
        for (const Vec2 vertex : verticesOf(scene, *object))
            if (distance(vertex, point) < (nearest ? distance(*nearest, point) : radius))
                nearest = vertex;
    }
    return nearest;
}

std::vector<Vec2> verticesOf(const Scene& scene, const Object& object) {
    const Affine transform = scene.transformOf(object.id);
    std::vector<Vec2> vertices;
    for (const Field& field : object.kind->fields)
        for (const Ring& ring : ringsOf(object, field))
            for (const Vec2 vertex : ring)
                vertices.push_back(transform.map(vertex));
    return vertices;
}

} // namespace gloam

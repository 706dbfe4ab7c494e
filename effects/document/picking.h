#pragma once

#include "effects/scene/hierarchy.h"

namespace gloam {

/// Whether the item has no body to see, so that an icon stands for it.
inline bool hasMarker(const FrameItem& item) {
    return !item.marker.empty();
}

inline bool isLevelArt(const FrameItem& item) {
    return std::ranges::any_of(item.pictures, &Picture::isBackdrop);
}

/// The bounds of the bodies and markers of the objects and all inside them, in the coordinates that `toLocal` gives.
Rect extentOf(const Frame& frame, const Hierarchy& hierarchy, std::span<const Id> ids, const Affine& toLocal = {});

struct PickRadii {
    double marker = 0;
    double outline = 0;
};

/// The unlocked objects under a point: markers, nearest first, and then bodies and zones, front first. Level art is
/// left out, since it is under every click.
std::vector<Id> objectsAt(const Frame& frame, Vec2 point, PickRadii radii);
/// The outermost group around the object that is picked whole; or the empty id.
Id wholeAround(const Scene& scene, const Id& id);
/// Those whose parts can be seen and picked, because they or one of their parts is selected.
IdSet openWholes(const Scene& scene, const IdSet& selection);
/// Each whole comes before its parts, and stands in for them unless it is open.
std::vector<Id> withWholes(const Scene& scene, std::span<const Id> ids, const IdSet& open);

/// The unlocked objects whose marker or outline is in the area, level art again left out.
IdSet objectsIn(const Frame& frame, const Rect& area);
/// The items with a picture that is not clear at this point, front first, locked ones too.
std::vector<const FrameItem*> picturesAt(const Frame& frame, Vec2 point);

/// The nearest drawn vertex within `radius`, of the objects that are not within `ignored`.
std::optional<Vec2> vertexNear(const Scene& scene, const Frame& frame, Vec2 point, double radius, const IdSet& ignored);
/// In scene coordinates.
std::vector<Vec2> verticesOf(const Scene& scene, const Object& object);

} // namespace gloam

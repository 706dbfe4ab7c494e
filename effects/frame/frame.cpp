#include "effects/frame/frame.h"
#include "effects/core/limits.h"

namespace gloam {

const FrameItem* Frame::find(const Id& id) const {
    const FrameItemPtr* item = items_.find(id);
    return item ? item->get() : nullptr;
}

void Frame::put(const FrameItemPtr& item) {
    FrameItemPtr& slot = items_[item->id];
    if (slot)
        index(*slot, false);
    slot = item;
    index(*item, true);
}

void Frame::erase(const Id& id) {
    if (const FrameItem* item = find(id)) {
        index(*item, false);
        items_.erase(id);
    }
}

std::vector<const FrameItem*> Frame::itemsIn(Part part, const Rect& area) const {
    std::vector<const FrameItem*> found;
    forEachIn(part, area, [&](const FrameItem& item) { found.push_back(&item); });
    std::ranges::sort(found, [](const FrameItem* a, const FrameItem* b) { return a->order < b->order; });
    return found;
}

void Frame::index(const FrameItem& item, bool present) {
    for (size_t part = 0; part < grids_.size(); ++part) {
        const Rect area = boundsOf(item, Part(part));
        if (area.isEmpty())
            continue;
        if (present)
            grids_[part].insert(area, &item);
        else
            grids_[part].remove(area, &item);
    }
    backdrops_ +=
        (present ? 1 : -1) * (std::ranges::count_if(item.pictures, &Picture::isBackdrop) + item.mosaic.has_value());
    for (const FrameItem& piece : item.pieces)
        index(piece, present);
}

Rect boundsOf(const FrameItem& item, Part part) {
    Rect bounds;
    const auto includeAll = [&](const auto& parts, auto boundsOfOne) {
        for (const auto& one : parts)
            bounds.include(std::invoke(boundsOfOne, one));
    };
    switch (part) {
    case Part::Lights: includeAll(item.lights, &Light::reach); break;
    case Part::Occluders: includeAll(item.occluders, &Occluder::bounds); break;
    case Part::Pictures:
        bounds = item.mosaic ? item.mosaic->bounds : bounds;
        includeAll(item.pictures, &Picture::bounds);
        break;
    case Part::Drawings: includeAll(item.drawings, &Drawing::bounds); break;
    case Part::Passes: return item.passes.empty() ? bounds : Rect::around({}, 4 * limits::coordinate);
    case Part::Marker: return item.marker.empty() ? bounds : Rect::around(item.markerPosition(), 0);
    case Part::Zone: return boundsOf(item.zone);
    }
    return bounds;
}

} // namespace gloam

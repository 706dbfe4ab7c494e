#pragma once

#include "effects/frame/drawing.h"
#include "effects/frame/light.h"
#include "effects/frame/occluder.h"
#include "effects/frame/picture.h"
#include "effects/frame/post_pass.h"
#include "effects/frame/problem.h"
#include "effects/frame/wind.h"
#include "effects/geometry/spatial_grid.h"

#include <QVarLengthArray>

#include <memory>

namespace gloam {

/// An object's rank among its siblings, after those of its ancestors. Sorts back to front.
using DrawOrder = QVarLengthArray<double, 2>;

/// What one object amounts to, in scene pixels. A hidden object has a transform and no parts.
struct FrameItem {
    Id id;
    std::vector<Id> ancestors;
    DrawOrder order;
    Affine transform;
    bool locked = false; ///< Itself, or by an ancestor.

    std::vector<Light> lights;
    std::vector<Occluder> occluders;
    std::vector<Picture> pictures;
    /// In front of the pictures.
    std::optional<Mosaic> mosaic;
    /// Of an object with very many occluders: these hold them, each for one neighbourhood, under the object's id.
    std::vector<FrameItem> pieces;
    std::vector<Drawing> drawings;
    std::vector<PostPass> passes;
    std::vector<Wind> winds;
    std::vector<Problem> problems;

    // For the editor alone.
    /// The icon that stands for it, if it has no body to see.
    std::string_view marker;
    /// An area in which it has some effect.
    Shape zone;
    /// What it takes up, to show while it is selected.
    Ring extent;

    bool hasOccluders() const { return !occluders.empty() || !pieces.empty(); }
    Vec2 markerPosition() const {
        return zone.empty() || zone.front().empty() ? transform.origin : boundsOf(zone).center();
    }
};

using FrameItemPtr = std::shared_ptr<const FrameItem>;

enum class Part { Lights, Occluders, Pictures, Drawings, Passes, Marker, Zone };

/// How light is to look, on screen and in bakes alike.
struct LightStyle {
    /// The side of one of the game's pixels, on whose grid light is then computed; 0 for smooth light.
    int pixelSize = 0;
    /// How many steps each light fades in; 0 for no steps.
    int bands = 0;
    bool dithersBands = false;
    /// As in Encoding.
    int range = 1;
    bool dithers = false;

    /// Lightmap pixels per scene pixel, where the scene is shown at this zoom.
    double scaleAt(double zoom) const { return pixelSize > 0 ? std::min(zoom, 1.0 / pixelSize) : zoom; }

    friend bool operator==(const LightStyle&, const LightStyle&) = default;
};

/// What a scene amounts to at one moment: all that lighting and rendering know of it.
/// A value whose copies share their storage, so that background work just holds one.
class Frame {
public:
    Rect bounds;
    LinearColor ambient{};
    LightStyle style;

    const FrameItem* find(const Id& id) const;
    void put(const FrameItemPtr& item);
    void erase(const Id& id);

    /// Calls visit(item) for the items that have such a part touching `area`, in no particular order.
    /// A light counts with its whole reach.
    template <class Visit>
    void forEachIn(Part part, const Rect& area, const Visit& visit) const {
        grids_[size_t(part)].query(area, [&](const FrameItem* item) { visit(*item); });
    }
    /// The same items, back to front.
    std::vector<const FrameItem*> itemsIn(Part part, const Rect& area) const;

    template <class Visit>
    void forEach(const Visit& visit) const {
        items_.forEach([&](const FrameItemPtr& item) {
            visit(*item);
            std::ranges::for_each(item->pieces, visit);
        });
    }

    /// Calls visit(oldItem, newItem) for each item that changed. Either may be null.
    template <class Visit>
    static void forEachDifference(const Frame& before, const Frame& after, const Visit& visit) {
        Items::forEachDifference(before.items_, after.items_, [&](const FrameItemPtr& old, const FrameItemPtr& now) {
            visit(old.get(), now.get());
            for (size_t i = 0; old && i < old->pieces.size(); ++i)
                visit(&old->pieces[i], nullptr);
            for (size_t i = 0; now && i < now->pieces.size(); ++i)
                visit(nullptr, &now->pieces[i]);
        });
    }

    /// True if one is an unchanged copy of the other. Takes no time.
    bool isSameAs(const Frame& other) const {
        return bounds == other.bounds && ambient == other.ambient && style == other.style &&
               items_.sharesAllWith(other.items_);
    }

    bool has(Part part) const { return !grids_[size_t(part)].isEmpty(); }
    bool hasBackdrop() const { return backdrops_ > 0; }

private:
    using Items = SharedTable<Id, FrameItemPtr>;

    void index(const FrameItem& item, bool present);

    Items items_;
    std::array<SpatialGrid<const FrameItem*>, size_t(Part::Zone) + 1>
        grids_; ///< By Part. The items are owned by items_.
    qsizetype backdrops_ = 0;
};

Rect boundsOf(const FrameItem& item, Part part);

} // namespace gloam

#include "editor/viewport/object_marks.h"

#include "effects/document/picking.h"
#include "effects/lighting/light_placement.h"
#include "effects/scene/problems.h"

namespace gloam {
namespace {

/// More marks than these would hide the picture and slow every frame. Zooming in brings them back.
constexpr size_t mostOutlines = 1500;
constexpr size_t mostCorners = 8000;
constexpr size_t mostMarkers = 600;

/// With its links, where it shines from if it is buried, and a flag if it does nothing.
void drawMarker(Overlay& overlay, const Scene& scene, const Frame& frame, const FrameItem& item) {
    const Object& object = *scene.find(item.id);
    for (const Field& field : object.kind->fields)
        if (const Id link = field.handle == Handle::Link ? std::get<Id>(field.get(object)) : Id();
            !link.isEmpty() && scene.find(link))
            overlay.dashedLine(item.markerPosition(), scene.transformOf(link).origin,
                               overlayColor::jump.withAlpha(130));
    bool hidesMember = false;
    frame.forEachIn(Part::Pictures, Rect::around(item.markerPosition(), 0),
                    [&](const FrameItem& other) { hidesMember = hidesMember || memberIndexOf(other.id); });
    // Nor should it hide a small effect, which is what the user has come to see.
    if (!hidesMember)
        overlay.icon(item.markerPosition(), QString::fromUtf8(item.marker),
                     (item.marker == "effect_marker" ? 1.3 : 2) * markerRadius);

    bool isFlagged = !linkProblemsOf(object, scene).empty();
    for (const Light& light : item.lights) {
        const std::optional<Vec2> exit = shiningPoint(frame, light);
        isFlagged = isFlagged || !exit;
        if (exit && *exit != light.position) {
            overlay.line(light.position, *exit, overlayColor::selected);
            overlay.knob(*exit, Overlay::Knob::Small, overlayColor::selected);
        }
    }
    if (isFlagged)
        overlay.flag(item.markerPosition());
}

/// A bold one has a band along its inside, which tells walls from the grid and from what they enclose.
void drawCaster(Overlay& overlay, const FrameItem& item, bool isBold) {
    constexpr double bandWidth = 6;
    const double inward = overlay.camera().sceneLength(bandWidth / 2);
    for (size_t i = 0; isBold && i < item.occluders.size(); ++i)
        forEachSide(item.occluders[i].outline(overlay.camera().sceneLength(0.2)), [&](Vec2 from, Vec2 to) {
            const Vec2 offset = perpendicular(normalized(to - from)) * inward;
            overlay.path(std::array{from + offset, to + offset}, false, overlayColor::outline.withAlpha(90), bandWidth);
        });
    drawOutline(overlay, item, isBold ? overlayColor::outline.withAlpha(255) : overlayColor::outline);
}

} // namespace

void drawOutline(Overlay& overlay, const FrameItem& item, Color color) {
    for (const Occluder& occluder : item.occluders)
        for (const Ring& ring : occluder.outline(overlay.camera().sceneLength(0.2)))
            overlay.path(ring, true, color);
    if (item.occluders.empty())
        for (const Picture& picture : item.pictures)
            overlay.path(transformed(ringOf(picture.imageRect()), picture.transform), true, color);
    for (const Ring& ring : item.zone)
        overlay.path(ring, true, color);
    overlay.path(item.extent, true, color.faded(0.6), 1);
    if (hasMarker(item))
        overlay.circle({item.markerPosition(), overlay.camera().sceneLength(markerRadius + 2)}, color);
}

void drawObjectMarks(Overlay& overlay, const Document& document, Marks marks) {
    const bool showAll = marks != Marks::Selection;
    const Frame& frame = document.frame();
    const Scene& scene = document.evaluatedScene();
    const Rect visible = overlay.camera().visibleArea().grown(overlay.camera().sceneLength(markerRadius));
    std::vector<const FrameItem*> casters;
    std::vector<const FrameItem*> markers;
    std::vector<const FrameItem*> selected;
    const auto noteIfSelected = [&](const FrameItem& item) {
        if (!document.selection().isEmpty() && selected.size() <= mostOutlines && scene.find(item.id) &&
            scene.isWithin(*scene.find(item.id), document.selection()))
            selected.push_back(&item);
    };
    frame.forEachIn(Part::Occluders, visible, [&](const FrameItem& item) {
        // A sprite shows its own shape.
        if (item.pictures.empty()) {
            casters.push_back(&item);
            noteIfSelected(item);
        }
    });
    frame.forEachIn(Part::Pictures, visible, noteIfSelected);
    const IdSet open = openWholes(scene, document.selection());
    frame.forEachIn(Part::Marker, visible, [&](const FrameItem& item) {
        if (const Id whole = item.ancestors.empty() ? Id() : wholeAround(scene, item.ancestors.front());
            !whole.isEmpty() && !open.contains(whole))
            return;
        markers.push_back(&item);
        if (item.zone.empty())
            noteIfSelected(item);
    });
    frame.forEachIn(Part::Zone, visible, [&](const FrameItem& item) {
        for (size_t i = 0; showAll && i < item.zone.size(); ++i)
            overlay.path(item.zone[i], true, overlayColor::jump.withAlpha(150));
        noteIfSelected(item);
    });

    const auto areFew = [](const std::vector<const FrameItem*>& items) {
        size_t corners = 0;
        for (size_t i = 0; i < items.size() && corners <= mostCorners; ++i)
            for (const Occluder& occluder : items[i]->occluders)
                forEachSide(occluder.shape, [&](Vec2, Vec2) { ++corners; });
        return items.size() <= mostOutlines && corners <= mostCorners;
    };
    if (showAll && areFew(casters))
        for (const FrameItem* item : casters)
            drawCaster(overlay, *item, marks == Marks::BoldCasters);
    if (areFew(selected))
        for (const FrameItem* item : selected)
            drawOutline(overlay, *item, overlayColor::selected);
    if (showAll && markers.size() <= mostMarkers)
        for (const FrameItem* item : markers)
            drawMarker(overlay, scene, frame, *item);
}

} // namespace gloam

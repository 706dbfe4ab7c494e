#include "editor/viewport/object_marks.h"

#include "effects/document/picking.h"
#include "effects/lighting/light_placement.h"

namespace gloam {
namespace {

/// More marks than these would hide the picture and slow every frame. Zooming in brings them back.
constexpr size_t mostOutlines = 1500;
constexpr size_t mostMarkers = 600;

/// Shows where a buried light shines from.
void drawMarker(Overlay& overlay, const Frame& frame, const FrameItem& item) {
    for (const Light& light : item.lights) {
        const std::optional<Vec2> exit = shiningPoint(frame, light.position);
        if (exit && *exit != light.position)
            overlay.line(light.position, *exit, overlayColor::selected);
        overlay.icon(light.position, exit ? "light_marker" : "warning", 2 * markerRadius);
        if (exit && *exit != light.position)
            overlay.knob(*exit, Overlay::Knob::Small, overlayColor::selected);
    }
}

} // namespace

void drawOutline(Overlay& overlay, const FrameItem& item, Color color) {
    for (const Occluder& occluder : item.occluders)
        for (const Ring& ring : occluder.outline(overlay.camera().sceneLength(0.2)))
            overlay.path(ring, true, color);
    if (item.occluders.empty())
        for (const Picture& picture : item.pictures)
            overlay.path(transformed(ringOf(picture.imageRect()), picture.transform), true, color);
    if (hasMarker(item))
        overlay.circle({item.transform.origin, overlay.camera().sceneLength(markerRadius + 2)}, color);
}

void drawObjectMarks(Overlay& overlay, const Document& document, bool showAll) {
    const Frame& frame = document.frame();
    const Scene& scene = document.evaluatedScene();
    const Rect visible = overlay.camera().visibleArea().grown(overlay.camera().sceneLength(markerRadius));
    std::vector<const FrameItem*> casters;
    std::vector<const FrameItem*> markers;
    std::vector<const FrameItem*> selected;
    const auto noteIfSelected = [&](const FrameItem& item) {
        if (!document.selection().isEmpty() && selected.size() <= mostOutlines &&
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
    frame.forEachIn(Part::Lights, visible, [&](const FrameItem& item) {
        if (visible.contains(item.transform.origin)) {
            markers.push_back(&item);
            noteIfSelected(item);
        }
    });

    if (showAll && casters.size() <= mostOutlines)
        for (const FrameItem* item : casters)
            drawOutline(overlay, *item, overlayColor::outline);
    if (selected.size() <= mostOutlines)
        for (const FrameItem* item : selected)
            drawOutline(overlay, *item, overlayColor::selected);
    if (showAll && markers.size() <= mostMarkers)
        for (const FrameItem* item : markers)
            drawMarker(overlay, frame, *item);
}

} // namespace gloam

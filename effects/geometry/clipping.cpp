#include "effects/geometry/clipping.h"

#include <clipper.hpp>

namespace gloam {
namespace {

namespace clip = ClipperLib;

/// Clipper works on integers. Every outline is rounded alike, so corners that meet keep meeting.
constexpr double unitsPerPixel = 65536;

clip::IntPoint toUnits(Vec2 point) {
    return {clip::cInt(std::rint(point.x * unitsPerPixel)), clip::cInt(std::rint(point.y * unitsPerPixel))};
}

Vec2 toPixels(clip::IntPoint point) {
    return Vec2{double(point.X), double(point.Y)} / unitsPerPixel;
}

clip::Paths toPaths(const std::vector<Ring>& rings) {
    clip::Paths paths(rings.size());
    for (size_t i = 0; i < rings.size(); ++i)
        std::ranges::transform(rings[i], std::back_inserter(paths[i]), toUnits);
    return paths;
}

Shape toShape(const clip::Paths& paths) {
    Shape shape(paths.size());
    for (size_t i = 0; i < paths.size(); ++i)
        std::ranges::transform(paths[i], std::back_inserter(shape[i]), toPixels);
    return shape;
}

clip::Paths combine(const clip::Paths& subject, clip::ClipType operation, const clip::Paths& other = {}) {
    clip::Clipper clipper;
    clipper.AddPaths(subject, clip::ptSubject, true);
    clipper.AddPaths(other, clip::ptClip, true);
    clip::Paths result;
    clipper.Execute(operation, result, clip::pftNonZero, clip::pftNonZero);
    return result;
}

/// Most casters are a few corners that never cross, and checking that is ten times as quick as clipping them.
bool isSmallAndSimple(const Ring& ring) {
    const size_t count = ring.size();
    if (count < 3 || count > 16 || signedArea(ring) == 0)
        return false;
    for (size_t i = 0; i + 2 < count; ++i)
        for (size_t j = i + 2; j < count - (i == 0 ? 1 : 0); ++j)
            if (segmentsTouch(ring[i], ring[i + 1], ring[j], ring[j + 1 < count ? j + 1 : 0]))
                return false;
    return true;
}

} // namespace

Shape filled(const Ring& outline, const std::vector<Ring>& holes) {
    if (holes.empty() && isSmallAndSimple(outline)) {
        Shape shape(1, outline);
        for (Vec2& corner : shape[0])
            corner = toPixels(toUnits(corner));
        if (signedArea(outline) < 0)
            std::ranges::reverse(shape[0]);
        return shape;
    }

    // Each hole is filled by itself, so that two overlapping ones wound opposite ways do not cancel.
    clip::Paths removed;
    for (const Ring& hole : holes)
        std::ranges::move(combine(toPaths({hole}), clip::ctUnion), std::back_inserter(removed));
    return toShape(combine(toPaths({outline}), clip::ctDifference, removed));
}

Shape thickened(const Ring& line, double margin) {
    clip::ClipperOffset offset;
    offset.AddPaths(toPaths({line}), clip::jtMiter, clip::etOpenSquare);
    clip::Paths result;
    offset.Execute(result, margin * unitsPerPixel);
    return toShape(result);
}

Shape united(const std::vector<Ring>& rings) {
    return toShape(combine(toPaths(rings), clip::ctUnion));
}

Shape intersection(const Shape& a, const Shape& b) {
    return toShape(combine(toPaths(a), clip::ctIntersection, toPaths(b)));
}

Shape freeSpace(const Rect& area, const std::vector<Ring>& obstacles, double margin) {
    clip::ClipperOffset offset;
    const clip::Paths nearby = combine(toPaths(obstacles), clip::ctIntersection, toPaths({ringOf(area.grown(1))}));
    offset.AddPaths(nearby, clip::jtMiter, clip::etClosedPolygon);
    clip::Paths grown;
    offset.Execute(grown, margin * unitsPerPixel);
    return toShape(combine(toPaths({ringOf(area)}), clip::ctDifference, grown));
}

} // namespace gloam

#include "effects/document/wand.h"

#include "effects/geometry/tracing.h"

namespace gloam {
namespace {

/// In square pixels, and as a share of the region. Cracks and pebbles painted on a wall are smaller; a room is larger.
constexpr double smallestHole = 64;
constexpr double smallestHoleShare = 0.005;
constexpr double outlineTolerance = 0.75;

PixelMask floodFill(const QImage& image, QPoint start, int tolerance, const Progress& progress) {
    const QRgb wanted = image.pixel(start);
    PixelMask mask(image.width(), image.height());
    std::vector<QPoint> pending;
    const auto visit = [&](int x, int y) {
        if (!mask.covers(x, y) || mask.at(x, y))
            return;
        const QRgb pixel = reinterpret_cast<const QRgb*>(image.constScanLine(y))[x];
        for (const int shift : {0, 8, 16, 24})
            if (std::abs(int(pixel >> shift & 0xff) - int(wanted >> shift & 0xff)) > tolerance)
                return;
        mask.set(x, y);
        pending.emplace_back(x, y);
    };

    visit(start.x(), start.y());
    while (!pending.empty()) {
        progress.throwIfCancelled();
        const QPoint at = pending.back();
        pending.pop_back();
        visit(at.x(), at.y() - 1);
        visit(at.x(), at.y() + 1);
        visit(at.x() - 1, at.y());
        visit(at.x() + 1, at.y());
    }
    return mask;
}

} // namespace

std::vector<Ring> regionAt(const Picture& picture, Vec2 point, int tolerance, const Progress& progress) {
    const Vec2 pixel = picture.transform.inverted().map(point);
    const PixelMask mask = floodFill(picture.image, {int(pixel.x), int(pixel.y)}, tolerance, progress);
    // The region is connected, so the first border from the top is its outer one.
    std::vector<Ring> rings = borders(mask);
    const double least = std::clamp(smallestHoleShare * signedArea(rings.front()), smallestHole, 16 * smallestHole);
    rings.erase(
        std::remove_if(rings.begin() + 1, rings.end(), [&](const Ring& ring) { return -signedArea(ring) < least; }),
        rings.end());
    for (Ring& ring : rings)
        ring = transformed(simplified(ring, mask, outlineTolerance), picture.transform);
    return rings;
}

} // namespace gloam

#include "effects/geometry/tracing.h"

#include "effects/geometry/clipping.h"

#include <tuple>

namespace gloam {
namespace {

/// Walks a border with the solid pixels on its right, from the top-left corner of pixel (startX, startY), eastward.
/// Marks in `walked` each pixel whose top side it passes.
Ring walkBorder(const PixelMask& mask, int startX, int startY, PixelMask& walked) {
    Ring ring;
    int x = startX;
    int y = startY;
    int dx = 1;
    int dy = 0;
    do {
        if (dx == 1)
            walked.set(x, y);
        x += dx;
        y += dy;
        const bool aheadRight = mask.at(x + (dx - dy - 1) / 2, y + (dy + dx - 1) / 2);
        const bool aheadLeft = mask.at(x + (dx + dy - 1) / 2, y + (dy - dx - 1) / 2);
        if (aheadRight && !aheadLeft)
            continue;
        ring.push_back({double(x), double(y)});
        std::tie(dx, dy) = aheadRight ? std::pair(dy, -dx) : std::pair(-dy, dx);
    } while (x != startX || y != startY || dx != 1);
    return ring;
}

/// Where two solid pixels meet only at a corner. Moving such a corner would open a crack for light.
bool isPinch(const PixelMask& mask, Vec2 corner) {
    const int x = int(corner.x);
    const int y = int(corner.y);
    return mask.at(x, y) == mask.at(x - 1, y - 1) && mask.at(x - 1, y) == mask.at(x, y - 1);
}

} // namespace

/// Douglas–Peucker between corners that must stay: pinches, and the extremes, which keep a thin part from collapsing.
Ring simplified(const Ring& ring, const PixelMask& mask, double tolerance) {
    const size_t count = ring.size();
    const Rect bounds = boundsOf(ring);
    std::vector<size_t> kept;
    for (size_t i = 0; i < count; ++i) {
        const Vec2 p = ring[i];
        if (p.x == bounds.min.x || p.x == bounds.max.x || p.y == bounds.min.y || p.y == bounds.max.y ||
            isPinch(mask, p))
            kept.push_back(i);
    }

    std::vector<std::pair<size_t, size_t>> spans;
    for (size_t i = 0; i < kept.size(); ++i)
        spans.emplace_back(kept[i], i + 1 < kept.size() ? kept[i + 1] : kept[0] + count);
    while (!spans.empty()) {
        const auto [first, last] = spans.back();
        spans.pop_back();
        size_t furthest = first;
        double worst = tolerance;
        for (size_t i = first + 1; i < last; ++i) {
            const Vec2 corner = ring[i % count];
            const double error = distance(corner, nearestOnSegment(ring[first % count], ring[last % count], corner));
            if (error > worst)
                std::tie(worst, furthest) = std::pair(error, i);
        }
        if (furthest == first)
            continue;
        kept.push_back(furthest % count);
        spans.emplace_back(first, furthest);
        spans.emplace_back(furthest, last);
    }

    std::ranges::sort(kept);
    Ring result;
    std::ranges::transform(kept, std::back_inserter(result), [&](size_t i) { return ring[i]; });
    return result;
}

Shape borders(const PixelMask& mask) {
    Shape rings;
    PixelMask walked(mask.width(), mask.height());
    for (int y = 0; y < mask.height(); ++y)
        for (int x = 0; x < mask.width(); ++x)
            if (mask.at(x, y) && !mask.at(x, y - 1) && !walked.at(x, y))
                rings.push_back(walkBorder(mask, x, y, walked));
    return rings;
}

Shape trace(const PixelMask& mask, double tolerance) {
    Shape rings = borders(mask);
    if (tolerance == 0)
        return rings;

    for (Ring& ring : rings)
        ring = simplified(ring, mask, tolerance);
    return united(rings); // Simplified rings may cross.
}

} // namespace gloam

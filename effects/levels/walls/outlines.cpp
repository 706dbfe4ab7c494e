#include "effects/levels/walls/outlines.h"

#include "effects/core/parallel.h"
#include "effects/geometry/clipping.h"
#include "effects/geometry/tracing.h"

#include <numeric>
#include <tuple>
#include <utility>

namespace gloam {
namespace {

/// The distinct values of one coordinate, in order.
class Lines {
public:
    void add(double value) {
        if (const auto at = std::ranges::lower_bound(values_, value); at == values_.end() || *at != value)
            values_.insert(at, value);
    }
    int indexOf(double value) const { return int(std::ranges::lower_bound(values_, value) - values_.begin()); }
    double at(double index) const { return values_[size_t(index)]; }
    int count() const { return int(values_.size()); }

private:
    std::vector<double> values_;
};

/// A side of a piece that lies on a line of the grid.
struct Cut {
    bool isUpright;
    double line;
    double from;
    double to;
    size_t piece;
};

std::vector<Cut> cutsOf(const std::vector<Shape>& pieces, double pitch) {
    const auto isOnGrid = [pitch](double a, double b) { return a == b && std::rint(a / pitch) * pitch == a; };
    std::vector<Cut> cuts;
    for (size_t piece = 0; piece < pieces.size(); ++piece)
        forEachSide(pieces[piece].front(), [&](Vec2 a, Vec2 b) {
            if (isOnGrid(a.x, b.x))
                cuts.push_back({true, a.x, std::min(a.y, b.y), std::max(a.y, b.y), piece});
            else if (isOnGrid(a.y, b.y))
                cuts.push_back({false, a.y, std::min(a.x, b.x), std::max(a.x, b.x), piece});
        });
    std::ranges::sort(cuts, {}, [](const Cut& cut) { return std::tuple(cut.isUpright, cut.line, cut.from); });
    return cuts;
}

/// For each piece, the first of those that it is joined to across the grid's lines.
std::vector<size_t> leadersOf(const std::vector<Shape>& pieces, double pitch) {
    std::vector<size_t> leaders(pieces.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](size_t piece) {
        while (leaders[piece] != piece)
            piece = leaders[piece] = leaders[leaders[piece]];
        return piece;
    };
    const std::vector<Cut> cuts = cutsOf(pieces, pitch);
    for (auto cut = cuts.begin(); cut != cuts.end(); ++cut)
        for (auto other = cut + 1; other != cuts.end() && other->isUpright == cut->isUpright &&
                                   other->line == cut->line && other->from < cut->to;
             ++other) {
            const auto [first, second] = std::minmax({leaderOf(cut->piece), leaderOf(other->piece)});
            leaders[second] = first;
        }
    for (size_t piece = 0; piece < pieces.size(); ++piece)
        leaders[piece] = leaderOf(piece);
    return leaders;
}

} // namespace

Shape unitedBoxes(const std::vector<Rect>& boxes, const Rect& area) {
    if (boxes.empty())
        return {};
    constexpr int mostLines = 1024;
    Lines xs;
    Lines ys;
    for (const Rect& box : boxes) {
        for (const Vec2 corner : {area.nearestTo(box.min), area.nearestTo(box.max)}) {
            xs.add(corner.x);
            ys.add(corner.y);
        }
        if (std::max(xs.count(), ys.count()) > mostLines) {
            std::vector<Ring> rings;
            std::ranges::transform(boxes, std::back_inserter(rings), [](const Rect& one) { return ringOf(one); });
            return intersection(rings, {ringOf(area)});
        }
    }

    // A pixel of the mask stands for the space between neighbouring lines.
    PixelMask mask(xs.count() - 1, ys.count() - 1);
    for (const Rect& box : boxes) {
        const Rect inside{area.nearestTo(box.min), area.nearestTo(box.max)};
        const int left = xs.indexOf(inside.min.x);
        for (int y = ys.indexOf(inside.min.y); ys.at(y) < inside.max.y; ++y)
            for (int x = left; xs.at(x) < inside.max.x; ++x)
                mask.set(x, y);
    }
    Shape shape = borders(mask);
    for (Ring& ring : shape)
        for (Vec2& corner : ring)
            corner = {xs.at(corner.x), ys.at(corner.y)};
    return shape;
}

std::vector<Shape> separated(Shape shape) {
    struct Outer {
        double area;
        Rect bounds;
        Shape ring;
        std::vector<Ring> holes;
    };
    std::vector<Outer> outers;
    std::vector<Ring> holes;
    for (Ring& ring : shape)
        if (const double area = signedArea(ring); area > 0) {
            outers.push_back({area, boundsOf(ring)});
            outers.back().ring.push_back(std::move(ring));
        } else if (area < 0) {
            holes.push_back(std::move(ring));
        }

    for (Ring& hole : holes) {
        // Corners may touch other rings, but just beside the middle of a side it is solid.
        const Vec2 solid = lerp(hole[0], hole[1], 0.5) + perpendicular(normalized(hole[1] - hole[0])) * 1e-6;
        Outer* smallest = nullptr;
        for (Outer& outer : outers)
            if (outer.bounds.contains(solid) && (!smallest || outer.area < smallest->area) &&
                contains(outer.ring, solid))
                smallest = &outer;
        if (smallest)
            smallest->holes.push_back(std::move(hole));
    }

    std::vector<Shape> shapes;
    for (Outer& outer : outers)
        std::ranges::move(outer.holes, std::back_inserter(shapes.emplace_back(std::move(outer.ring))));
    return shapes;
}

std::vector<Shape> rejoined(std::vector<Shape> pieces, double pitch) {
    const std::vector<size_t> leaders = leadersOf(pieces, pitch);
    std::vector<Rect> wholes(pieces.size());
    for (size_t piece = 0; piece < pieces.size(); ++piece)
        wholes[leaders[piece]].include(boundsOf(pieces[piece].front()));

    std::vector<std::uint8_t> hasGrown(pieces.size());
    for (size_t piece = 0; piece < pieces.size(); ++piece)
        if (const size_t leader = leaders[piece]; leader != piece && wholes[leader].longestSide() <= pitch) {
            std::ranges::move(std::exchange(pieces[piece], {}), std::back_inserter(pieces[leader]));
            hasGrown[leader] = 1;
        }
    parallelFor(
        pieces.size(),
        [&](size_t piece) {
            if (hasGrown[piece])
                pieces[piece] = united(pieces[piece]);
        },
        256);
    std::erase_if(pieces, [](const Shape& shape) { return shape.empty(); });
    return pieces;
}

} // namespace gloam

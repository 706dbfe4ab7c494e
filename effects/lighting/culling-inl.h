// Finds which edges matter to which cells of a square, and which cells are in full shadow, for all 16 cells at once.
#if defined(GLOAM_CULLING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GLOAM_CULLING_INL_H
#undef GLOAM_CULLING_INL_H
#else
#define GLOAM_CULLING_INL_H
#endif

#include "effects/lighting/lit_coverage.h"
#include "effects/lighting/split.h"
#include "effects/lighting/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {

/// The cells of a square, as seen from a light. Each test gives the cells where it holds for every sample.
class CellGrid {
public:
    /// `corner` is the square's top-left corner.
    CellGrid(Vec2 corner, int side) : half_(float(side) / 8 - (0.5F - subsamples::reach)) {
        alignas(64) static constexpr std::array<float, cellCount> columns{1, 3, 5, 7, 1, 3, 5, 7,
                                                                          1, 3, 5, 7, 1, 3, 5, 7};
        alignas(64) static constexpr std::array<float, cellCount> rows{1, 1, 1, 1, 3, 3, 3, 3, 5, 5, 5, 5, 7, 7, 7, 7};
        for (size_t i = 0; i < cellCount; i += lanes) {
            store(all(float(corner.x)) + load(&columns[i]) * all(float(side) / 8), &x_[i]);
            store(all(float(corner.y)) + load(&rows[i]) * all(float(side) / 8), &y_[i]);
        }
    }

    HWY_INLINE Cells inside(const HalfPlane& plane) const {
        const Floats bound = all(plane.offset + spread(plane));
        return bitsWhere([&](size_t i) HWY_ATTR { return dot(centers(i), plane.x, plane.y) > bound; });
    }

    HWY_INLINE Cells outside(const HalfPlane& plane) const {
        const Floats bound = all(plane.offset - spread(plane));
        return bitsWhere([&](size_t i) HWY_ATTR { return dot(centers(i), plane.x, plane.y) < bound; });
    }

    HWY_INLINE Cells insideCircle(float x, float y, float radius) const {
        return bitsWhere([&](size_t i) HWY_ATTR { return squaredLength(gaps(i, x, y, half_)) < all(radius * radius); });
    }

    /// Of a circle around the light.
    HWY_INLINE Cells outsideCircle(float radius) const {
        return bitsWhere([&](size_t i)
                             HWY_ATTR { return squaredLength(gaps(i, 0, 0, -half_)) > all(radius * radius); });
    }

    HWY_INLINE Cells outsideBox(const Rect& box) const {
        return Cells(outside({1, 0, float(box.min.x)}) | inside({1, 0, float(box.max.x)}) |
                     outside({0, 1, float(box.min.y)}) | inside({0, 1, float(box.max.y)}));
    }

private:
    HWY_INLINE Points centers(size_t i) const { return {load(&x_[i]), load(&y_[i])}; }
    HWY_INLINE float spread(const HalfPlane& plane) const { return half_ * (std::abs(plane.x) + std::abs(plane.y)); }

    /// From (x, y) to the cells' furthest corners, or with a negative `half` to their nearest points.
    HWY_INLINE Points gaps(size_t i, float x, float y, float half) const {
        const Points p = centers(i);
        return {hn::Max(hn::Abs(p.x - all(x)) + all(half), all(0)), hn::Max(hn::Abs(p.y - all(y)) + all(half), all(0))};
    }

    alignas(64) std::array<float, cellCount> x_;
    alignas(64) std::array<float, cellCount> y_;
    float half_;
};

HWY_INLINE Pinned pinnedIn(const CellGrid& grid, const Corner& corner, Cells nearSource) {
    auto outOfCone = Cells(grid.outside(corner.tangents[0]) | grid.outside(corner.tangents[1]));
    if (corner.insideSource)
        outOfCone &= Cells(~nearSource);
    const HalfPlane& highSide = corner.ray.line;
    return {Cells(outOfCone & grid.outside(highSide)), Cells(outOfCone & grid.inside(highSide))};
}

/// What splitting a square needs to know of its tile.
struct SplitContext {
    LitCoverage& lit;
    Vec2 tileCorner; ///< As seen from the light.
    Square square;
    std::optional<Cells> cellsWithTops;

    /// The cells where no sample lies on the blocker, or on another that it spares.
    HWY_INLINE Cells clearOf(const Blocker& blocker, const CellGrid& grid) {
        if (blocker.isLow) {
            if (!cellsWithTops)
                cellsWithTops = lit.cellsWithTops(square);
            return Cells(~*cellsWithTops);
        }
        const Rect bounds = lit.boundsOf(*blocker.occluder);
        return grid.outsideBox({bounds.min + tileCorner, bounds.max + tileCorner});
    }

    /// Those of `covered` where it leaves no light at all.
    HWY_INLINE Cells darkened(Cells covered, const Blocker& blocker, const CellGrid& grid) {
        if (covered == 0 || blocker.isGlass)
            return 0;
        return blocker.sparesItself ? Cells(covered & clearOf(blocker, grid)) : covered;
    }
};

inline void splitEdges(const CellGrid& grid, const Split& parent, Cells parentCell, SplitContext& context,
                       Split& split) {
    const Corner* lastCorner = nullptr;
    Pinned lastPinned;
    Cells comesFromLow = 0; // The cells where this stretch of outline has been pinned low, and plain ever since.

    for (const Split::EdgeState& candidate : parent.edges) {
        if ((candidate.matters & parentCell) == 0)
            continue;
        const Edge& edge = *candidate.edge;
        const bool continues = edge.from == lastCorner;
        Split::EdgeState state{
            .edge = &edge,
            .behind = grid.inside(edge.span.line),
            .inFront = grid.outside(edge.span.line),
            .fading = edge.tip ? Cells(~grid.outside(edge.tip->fading)) : Cells(0),
            .from = continues ? lastPinned : pinnedIn(grid, edge.from[0], split.nearSource),
            .to = pinnedIn(grid, edge.from[1], split.nearSource),
        };
        lastCorner = edge.from + 1;
        lastPinned = state.to;

        comesFromLow = Cells(((continues ? comesFromLow : 0) | state.from.low) & state.plain());
        split.dark |= context.darkened(Cells(comesFromLow & state.to.high), *edge.owner, grid);

        const auto passesAside = Cells((state.from.low & state.to.low) | (state.from.high & state.to.high));
        auto missed = edge.insideSource ? (passesAside & ~split.nearSource) | grid.insideCircle(0, 0, edge.distance)
                                        : passesAside | grid.outside(edge.reach);
        if (edge.tip)
            missed |= grid.inside(edge.tip->past[0]) | grid.inside(edge.tip->past[1]);
        if (!edge.blocks)
            missed |= context.clearOf(*edge.owner, grid);
        state.matters = Cells(split.reached & ~split.dark & ~missed);
        if (state.matters != 0) {
            split.shadowed |= state.matters;
            split.edges.push_back(state);
        } else if ((split.reached & ~split.dark) == 0) {
            return;
        }
    }
}

inline void splitDiscs(const CellGrid& grid, const Split& parent, Cells parentCell, SplitContext& context,
                       Split& split) {
    for (const auto& [disc, parentMatters] : parent.discs) {
        if ((parentMatters & parentCell) == 0)
            continue;
        auto matters = Cells(split.reached & ~split.dark);
        for (const HalfPlane& bound : disc->penumbra)
            matters &= Cells(~grid.outside(bound));
        if (matters == 0)
            continue;
        if (!disc->owner->isLow)
            split.dark |= context.darkened(
                Cells((grid.inside(disc->umbra[0]) & grid.inside(disc->umbra[1]) & grid.inside(disc->umbra[2])) |
                      grid.insideCircle(disc->rim.x, disc->rim.y, disc->rim.radius)),
                *disc->owner, grid);
        split.shadowed |= matters;
        split.discs.push_back({disc, matters});
    }
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

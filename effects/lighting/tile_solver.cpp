#include "effects/lighting/tile_solver.h"

#include "effects/lighting/vector_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "effects/lighting/tile_solver.cpp"
#include <hwy/foreach_target.h>

#include "effects/lighting/culling-inl.h"
#include "effects/lighting/shading-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {
namespace {

/// A block that more edges and discs than this may shadow is split once more, into patches.
constexpr size_t crowded = 12;

alignas(64) constexpr Block::Plane<float> fullShadow{};
alignas(64) constexpr auto noShadow = tabulate<float, Block::pixels>([](int) { return 1; });

/// Splits a tile 4 × 4 ways for each light, and again, until a square is all dark, or a block to sample.
class TileSolver {
public:
    TileSolver(const TileJob& job, LinearTile& tile) : job_(job), tile_(tile), lit_(job.grid, job.index) {}

    void add(const LightScene& scene) {
        scene_ = &scene;
        tileCorner_ = toVec2(job_.index * LightGrid::tileSide) - scene.origin;
        everything_.edges.clear();
        everything_.discs.clear();
        for (const Edge& edge : scene.edges)
            everything_.edges.push_back({.edge = &edge, .matters = allCells});
        for (const Disc& disc : scene.discs)
            everything_.discs.push_back({&disc, allCells});

        const Square whole{0, 0, LightGrid::tileSide};
        split(whole, everything_, 0, quarters_);
        forEachBit(cellsToShade(quarters_), [&](int quarter) HWY_ATTR {
            job_.progress.throwIfCancelled();
            const Square square = whole.cell(quarter);
            split(square, quarters_, quarter, blocks_);
            if ((quarters_.dark >> quarter & 1) != 0)
                blocks_.dark = allCells;
            forEachBit(cellsToShade(blocks_), [&](int block) HWY_ATTR { shadeBlock(square.cell(block), block); });
        });
    }

private:
    Vec2 cornerOf(Square square) const { return tileCorner_ + Vec2{double(square.x), double(square.y)}; }

    Cells cellsToShade(const Split& split) const {
        return Cells(split.reached & (job_.pass == Pass::Light ? ~split.dark : split.dark | split.shadowed));
    }

    /// `square` is the parent's cell `cell`.
    void split(Square square, const Split& parent, int cell, Split& result) const {
        const CellGrid grid(cornerOf(square), square.side);
        result.edges.clear();
        result.discs.clear();
        result.dark = result.shadowed = 0;
        result.reached = Cells(~(grid.outsideCircle(scene_->radius + 0.5F) |
                                 grid.outsideBox({tileCorner_, tileCorner_ + toVec2(tile_.size)})));
        result.nearSource = Cells(~grid.outsideCircle(scene_->sourceRadius / largestSourceShare));
        splitEdges(grid, parent, Cells(1 << cell), lit_, tileCorner_, result);
        splitDiscs(grid, parent, Cells(1 << cell), result);
    }

    void shadeBlock(Square square, int cell) {
        const Vec2 corner = cornerOf(square);
        blockCorner_ = {float(corner.x), float(corner.y)};
        const float* visibility = visibility_.data();
        if ((blocks_.dark >> cell & 1) != 0)
            visibility = fullShadow.data();
        else if ((blocks_.shadowed >> cell & 1) == 0)
            visibility = noShadow.data();
        else
            sampleBlock(square, cell);
        shade(job_.pass, *scene_, blockCorner_, visibility, tile_.blocks[LinearTile::blockIndexOf(square.x, square.y)]);
    }

    void sampleBlock(Square square, int cell) {
        makePlan(blocks_, cell, square);
        if (plan_.mostIntervals() + plan_.lowCorners.size() + plan_.highCorners.size() <= crowded) {
            sampler_.sample(plan_, *scene_, blockCorner_, 0, Block::pixels, visibility_.data());
            return;
        }

        split(square, blocks_, cell, patches_);
        for (int patch = 0; patch < cellCount; ++patch) {
            const size_t first = size_t(patch) * Block::patchPixels;
            if (((patches_.shadowed & ~patches_.dark) >> patch & 1) != 0) {
                makePlan(patches_, patch, square.cell(patch));
                sampler_.sample(plan_, *scene_, blockCorner_, first, Block::patchPixels, visibility_.data());
            } else {
                std::fill_n(&visibility_[first], Block::patchPixels, (patches_.dark >> patch & 1) != 0 ? 0.0F : 1.0F);
            }
        }
    }

    void makePlan(const Split& split, int cell, Square square) {
        plan_.make(*scene_, split, cell, square, cornerOf(square) + Vec2{0.5, 0.5} * square.side, lit_);
    }

    Sampler sampler_;
    alignas(64) Block::Plane<float> visibility_;
    const TileJob& job_;
    LinearTile& tile_;
    LitCoverage lit_;

    const LightScene* scene_ = nullptr;
    Vec2 tileCorner_; ///< As seen from the light.
    BlockCorner blockCorner_;
    Split everything_;
    Split quarters_; ///< Cells a quarter of the tile's side.
    Split blocks_;
    Split patches_;
    ShadowPlan plan_;
};

} // namespace

void solveTileWithVectors(const TileJob& job, LinearTile& tile) {
    tile.pass = job.pass;
    tile.size = job.grid.pixelsOf(job.index).size();
    for (int y = 0; y < tile.size.height(); y += Block::side)
        for (int x = 0; x < tile.size.width(); x += Block::side)
            for (size_t channel = 0; channel < job.ambient.size(); ++channel) {
                const Floats start = all(job.pass == Pass::Light ? job.ambient[channel] : 0);
                for (size_t i = 0; i < Block::pixels; i += lanes)
                    store(start, &tile.blocks[LinearTile::blockIndexOf(x, y)].channels[channel][i]);
            }

    TileSolver solver(job, tile);
    for (const LightScene* light : job.lights)
        solver.add(*light);
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gloam {

HWY_EXPORT(solveTileWithVectors);

void solveTile(const TileJob& job, LinearTile& tile) {
    HWY_DYNAMIC_DISPATCH(solveTileWithVectors)(job, tile);
}

} // namespace gloam
#endif

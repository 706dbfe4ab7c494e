#include "effects/lighting/tile_solver.h"

#include "effects/lighting/vector_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "effects/lighting/tile_solver.cpp"
#include <hwy/foreach_target.h>

#include "effects/lighting/culling-inl.h"
#include "effects/lighting/glow-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {
namespace {

/// A block that more edges and discs than this may shadow is split once more, into patches.
constexpr size_t crowded = 12;
/// How far from a tile to look first for what hides a sun, in scene pixels.
constexpr double nearbyCasters = 1024;

alignas(64) constexpr Block::Plane<float> fullShadow{};
alignas(64) constexpr auto noShadow = tabulate<float, Block::pixels>([](int) { return 1; });

/// Splits a tile 4 × 4 ways for each light, and again, until a square is all dark, or a block to sample.
class TileSolver {
public:
    TileSolver(const TileJob& job, LinearTile& tile) : job_(job), tile_(tile), lit_(job.frame, job.grid, job.index) {}

    void add(const TileLight& one) {
        if (one.scene) {
            add(*one.scene);
        } else if (one.light->sun) {
            addSun(*one.light);
        } else if (job_.pass != Pass::Shadow) {
            GlowTile glow(job_.frame, job_.grid, job_.index, *one.light, lit_);
            for (int y = 0; y < tile_.size.height(); y += Block::side)
                for (int x = 0; x < tile_.size.width(); x += Block::side)
                    glow.addTo(tile_.blocks[LinearTile::blockIndexOf(x, y)], x, y, inPass(one.light->color, *one.light),
                               job_.frame.style);
        }
    }

private:
    LinearColor inPass(LinearColor color, const Light& light) const {
        for (float& channel : color)
            channel *= job_.pass == Pass::Haze ? float(light.haze) : 1;
        return color;
    }

    /// In a large scene the casters nearby often shadow the whole tile, and the many beyond them can change nothing.
    void addSun(const Light& sun) {
        const Rect area = job_.grid.sceneAreaOf(job_.index);
        const Vec2 farUpstream = area.center() - sun.direction * (2 * nearbyCasters);
        const Rect nearby = job_.casterBounds.intersected(area.grown(nearbyCasters));
        if (!job_.casterBounds.contains(farUpstream) || !addSun(sun, nearby, true))
            addSun(sun, job_.casterBounds, false);
    }

    bool addSun(const Light& sun, const Rect& casterBounds, bool onlyIfDark) {
        const LightScene scene(job_.frame, job_.grid, sun, job_.index, casterBounds);
        const bool holds = !onlyIfDark || isAllDark(scene);
        if (holds && (!onlyIfDark || job_.pass == Pass::Shadow))
            add(scene);
        for (const Occluder& occluder : scene.reshaped)
            lit_.forget(occluder);
        return holds;
    }

    bool isAllDark(const LightScene& scene) {
        bool isDark = true;
        forEachBlock(scene, Pass::Light, [&](Square square, int cell) HWY_ATTR {
            if (isDark)
                isDark = std::ranges::all_of(visibilityOf(square, cell), [](const float* plane) {
                    return std::equal(fullShadow.begin(), fullShadow.end(), plane);
                });
        });
        return isDark;
    }

    void add(const LightScene& scene) {
        forEachBlock(scene, job_.pass, [&](Square square, int cell) HWY_ATTR { shadeBlock(square, cell); });
    }

    /// Those to which the light may add something in that pass.
    template <class Visit>
    void forEachBlock(const LightScene& scene, Pass pass, const Visit& visit) {
        scene_ = &scene;
        color_ = inPass(scene.color, scene.light);
        tileCorner_ = toVec2(job_.index * LightGrid::tileSide) - scene.origin;
        everything_.edges.clear();
        everything_.discs.clear();
        for (const Edge& edge : scene.edges)
            everything_.edges.push_back({.edge = &edge, .matters = allCells});
        for (const Disc& disc : scene.discs)
            everything_.discs.push_back({&disc, allCells});

        const Square whole{0, 0, LightGrid::tileSide};
        split(whole, everything_, 0, quarters_);
        forEachBit(cellsToShade(quarters_, pass), [&](int quarter) HWY_ATTR {
            job_.progress.throwIfCancelled();
            const Square square = whole.cell(quarter);
            split(square, quarters_, quarter, blocks_);
            if ((quarters_.dark >> quarter & 1) != 0)
                blocks_.dark = allCells;
            forEachBit(cellsToShade(blocks_, pass), [&](int block) HWY_ATTR { visit(square.cell(block), block); });
        });
    }

    Vec2 cornerOf(Square square) const { return tileCorner_ + Vec2{double(square.x), double(square.y)}; }

    static Cells cellsToShade(const Split& split, Pass pass) {
        return Cells(split.reached & (pass == Pass::Shadow ? split.dark | split.shadowed : ~split.dark));
    }

    /// `square` is the parent's cell `cell`.
    void split(Square square, const Split& parent, int cell, Split& result) {
        const CellGrid grid(cornerOf(square), square.side);
        result.edges.clear();
        result.discs.clear();
        result.dark = result.shadowed = 0;
        result.reached = Cells(~(grid.outsideCircle(scene_->radius + 0.5F) |
                                 grid.outsideBox({tileCorner_, tileCorner_ + toVec2(tile_.size)})));
        for (const HalfPlane& fence : scene_->fences)
            result.reached &= Cells(~grid.outside(fence));
        result.nearSource = Cells(~grid.outsideCircle(scene_->sourceRadius / largestSourceShare));
        SplitContext context{lit_, tileCorner_, square};
        splitEdges(grid, parent, Cells(1 << cell), context, result);
        splitDiscs(grid, parent, Cells(1 << cell), context, result);
    }

    Visibilities visibilityOf(Square square, int cell) {
        const Vec2 corner = cornerOf(square);
        blockCorner_ = {float(corner.x), float(corner.y)};
        Visibilities visible;
        if ((blocks_.dark >> cell & 1) != 0)
            visible.fill(fullShadow.data());
        else if ((blocks_.shadowed >> cell & 1) == 0)
            visible.fill(noShadow.data());
        else
            visible = sampleBlock(square, cell);
        return visible;
    }

    void shadeBlock(Square square, int cell) {
        const Visibilities visible = visibilityOf(square, cell);
        Block& block = tile_.blocks[LinearTile::blockIndexOf(square.x, square.y)];
        if (job_.pass == Pass::Shadow)
            addShadow(*scene_, blockCorner_, visible, block);
        else
            addLight(*scene_, color_, job_.frame.style, blockCorner_, visible, block);
    }

    Visibilities sampleBlock(Square square, int cell) {
        makePlan(blocks_, cell, square);
        const Output output{visibility_.channels[0].data(), plan_.hasGlass ? 3U : 1U};
        const Visibilities visible{output[0], output[plan_.hasGlass ? 1 : 0], output[plan_.hasGlass ? 2 : 0]};
        if (plan_.mostIntervals() + plan_.lowCorners.size() + plan_.highCorners.size() <= crowded) {
            sampler_.sample(plan_, *scene_, blockCorner_, 0, Block::pixels, output);
            return visible;
        }

        split(square, blocks_, cell, patches_);
        for (int patch = 0; patch < cellCount; ++patch) {
            const size_t first = size_t(patch) * Block::patchPixels;
            if (((patches_.shadowed & ~patches_.dark) >> patch & 1) != 0) {
                makePlan(patches_, patch, square.cell(patch));
                sampler_.sample(plan_, *scene_, blockCorner_, first, Block::patchPixels, output);
                continue;
            }
            for (size_t channel = 0; channel < output.channels; ++channel)
                std::fill_n(output[channel] + first, Block::patchPixels,
                            (patches_.dark >> patch & 1) != 0 ? 0.0F : 1.0F);
        }
        return visible;
    }

    void makePlan(const Split& split, int cell, Square square) {
        plan_.make(*scene_, split, cell, square, cornerOf(square) + Vec2{0.5, 0.5} * square.side, lit_);
    }

    Sampler sampler_;
    Block visibility_;
    const TileJob& job_;
    LinearTile& tile_;
    LitCoverage lit_;

    const LightScene* scene_ = nullptr;
    LinearColor color_{};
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
    tile.size = job.grid.pixelsOf(job.index).size();
    for (int y = 0; y < tile.size.height(); y += Block::side)
        for (int x = 0; x < tile.size.width(); x += Block::side)
            for (size_t channel = 0; channel < job.ambient.size(); ++channel) {
                const Floats start = all(job.pass == Pass::Light ? job.ambient[channel] : 0);
                for (size_t i = 0; i < Block::pixels; i += lanes)
                    store(start, &tile.blocks[LinearTile::blockIndexOf(x, y)].channels[channel][i]);
            }

    TileSolver solver(job, tile);
    for (const TileLight& light : job.lights)
        solver.add(light);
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

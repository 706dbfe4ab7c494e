#pragma once

#include "effects/frame/frame.h"
#include "effects/lighting/light_grid.h"

namespace gloam {

// One light's surroundings, with the light's centre as the origin and the lightmap's pixel as the unit.
//
// From a sample p the source is a cone of directions. A direction is named by its slope against the cone's axis, so
// the cone is −T..T. Every point has a slope, which is pinned to the cone's "low" or "high" end unless the point lies
// in the cone and in front of the source. A stretch of outline then blocks the slopes between those of its points.
//
// A point inside the source is pushed out along its radius to the rim, because the part of the rim that the centre
// cannot see gives no light. Slopes stay continuous along an outline, so a closed one cannot leak.

/// The points p with x · p.x + y · p.y > offset. (x, y) is a unit vector.
struct HalfPlane {
    float x = 0;
    float y = 0;
    float offset = 0;
};

struct Corner {
    float x = 0; ///< Pushed out of the source, if need be.
    float y = 0;
    /// Along the ray from the light through the corner; its offset is the corner's distance.
    HalfPlane ray;
    /// The source's two tangents through the corner. The corner is in the cone only of samples beyond both.
    std::array<HalfPlane, 2> tangents;
    bool insideSource = false;
    /// False where two edges that both face the whole source meet: no shadow's border starts there.
    bool mayBeSilhouette = true;
};

struct Edge {
    const Corner* from = nullptr; ///< The edge ends at the next corner, from[1].
    /// The side of the edge's line that is away from the light.
    HalfPlane behind;
    /// Holds all that the edge can shadow, unless it is inside the source.
    HalfPlane reach;
    /// Its extent along its line, from the point nearest to the light, in the direction (−behind.y, behind.x).
    float start = 0;
    float end = 0;
    float distance = 0;
    /// If so, slopes rise along it for a sample behind it.
    bool facesCenter = false;
    bool insideSource = false;
    bool ownerIsLit = false;
    const Occluder* owner = nullptr;
};

/// A circle that is clear of the source.
struct Disc {
    float x = 0;
    float y = 0;
    float radius = 0;
    /// Its penumbra lies in all three of these.
    std::array<HalfPlane, 3> penumbra;
    /// Its umbra lies in all three of these. The first is beyond the chord between the other two's contact points.
    std::array<HalfPlane, 3> umbra;
    /// Where rays from the light's centre graze it.
    std::array<HalfPlane, 2> grazingRays;
};

struct LightScene {
    /// `center` is where the light shines from, in the scene.
    LightScene(const Frame& frame, const LightGrid& grid, const Light& source, Vec2 center);
    Q_DISABLE_COPY_MOVE(LightScene)

    /// A penumbra one pixel wide, sampled at pixel centres, is an antialiased edge already; a narrower one is sharp.
    /// At distance D behind a corner at distance a, its half-width is R · (D − a) / a. This is D / a where that is 1/2.
    float sharpShare() const { return 1 + 0.5F / sourceRadius; }

    const Light& light;
    Vec2 origin; ///< In the lightmap.
    float radius;
    float sourceRadius;

    std::vector<Corner> corners;
    /// Only those that face some part of the source: a ray that enters a caster leaves it through one of them.
    /// Each outline's are in order, and nearer outlines come first.
    std::vector<Edge> edges;
    std::vector<Disc> discs;
};

} // namespace gloam

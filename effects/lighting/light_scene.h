#pragma once

#include "effects/frame/frame.h"
#include "effects/lighting/light_grid.h"

#include <deque>

namespace gloam {

// One light's surroundings, with the lightmap's pixel as the unit. The origin is the light's centre or, for a sun, the
// corner of the one tile that the scene is for.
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

/// Part of a half-plane's border, from `start` to `end` in the direction (−y, x).
struct Span {
    HalfPlane line;
    float start = 0;
    float end = 0;
};

/// The middle of the border of a shadow, going away from the point that casts it.
struct Ray {
    /// Its half-plane is the side on which that point's slope is high.
    HalfPlane line;
    float start = 0; ///< As in a Span.
    /// The penumbra's half-width, for each pixel along it.
    float spread = 0;

    /// A penumbra one pixel wide, sampled at pixel centres, is an antialiased edge already; a narrower one is sharp.
    float sharpEnd() const { return start + 0.5F / spread; }
};

/// How a caster acts on this light. One with a lit depth is two: its faces and its far sides.
struct Blocker {
    const Occluder* occluder = nullptr;
    /// It does not shadow the samples that lie on it.
    bool sparesItself = false;
    /// Lower than the light, so that it blocks only within farShare · (distance to the light) + farLength of a sample.
    bool isLow = false;
    float farShare = 0;
    float farLength = 0;
    /// If positive, these are its faces, and light fades over this distance behind them.
    float litDepth = 0;
    bool isGlass = false;
};

struct Corner {
    float x = 0; ///< Pushed out of the source, if need be.
    float y = 0;
    Ray ray;
    /// The source's two tangents through the corner. The corner is in the cone only of samples beyond both.
    std::array<HalfPlane, 2> tangents;
    bool insideSource = false;
    /// False where two edges that both face the whole source meet: no shadow's border starts there.
    bool mayBeSilhouette = true;
};

/// Where the shadow of a low caster's edge ends.
struct Tip {
    Span span;
    /// Outside the first, the edge shadows as a tall one would. Inside either of the others, it does not at all.
    HalfPlane fading;
    std::array<HalfPlane, 2> past;
};

struct Edge {
    const Corner* from = nullptr; ///< The edge ends at the next corner, from[1].
    /// Its half-plane is the side away from the light.
    Span span;
    /// Holds all that the edge can shadow, unless it is inside the source.
    HalfPlane reach;
    float distance = 0;
    /// Slopes rise along it, for a sample behind it.
    bool rises = false;
    bool insideSource = false;
    /// False for a face that only fades light within its caster.
    bool blocks = true;
    const Blocker* owner = nullptr;
    const Tip* tip = nullptr; ///< If its owner is low.
};

/// A circle whose edge is sharp on the side outside `except`.
struct Rim {
    float x = 0;
    float y = 0;
    float radius = 0;
    HalfPlane except;
};

/// A circle that is clear of the source.
struct Disc {
    Rim rim;
    /// Holds the samples for which it is in front of the source.
    HalfPlane before;
    /// Its penumbra lies in all of these.
    std::array<HalfPlane, 4> penumbra;
    /// If it is tall and opaque, its umbra is what lies in all of these.
    std::array<HalfPlane, 3> umbra;
    /// Where rays from the light's centre graze it.
    std::array<Ray, 2> grazingRays;
    Rim tip; ///< If its owner is low.
    const Blocker* owner = nullptr;
};

struct LightScene {
    /// Of a point light or a beam that shines from `place`, in the scene.
    LightScene(const Frame& frame, const LightGrid& grid, const Light& source, Vec2 place);
    /// Of a sun, for one tile. It has all that can shadow the tile from within `casterBounds`.
    LightScene(const Frame& frame, const LightGrid& grid, const Light& source, TileIndex tile,
               const Rect& casterBounds);
    Q_DISABLE_COPY_MOVE(LightScene)

    const Light& light;
    double scale;
    Vec2 origin; ///< In the lightmap.
    float radius = 0;
    float sourceRadius = 0;
    /// For a sun, T is the same everywhere.
    float sunLimit = 0;
    /// The light's, less what glass around it takes.
    LinearColor color;
    /// Nothing is lit outside any of these.
    std::vector<HalfPlane> fences;

    std::vector<Corner> corners;
    /// Only those that a blocked ray must cross: for most casters, those that face some part of the source.
    /// Each outline's are in order, and nearer outlines come first.
    std::vector<Edge> edges;
    std::vector<Disc> discs;
    std::vector<Blocker> blockers;
    std::deque<Tip> tips;
    /// Casters that were made for this light: joined, or cut at a beam's opening.
    std::deque<Occluder> reshaped;
};

inline HalfPlane halfPlane(Vec2 normal, double offset) {
    return {float(normal.x), float(normal.y), float(offset)};
}
inline constexpr HalfPlane everywhere{1, 0, -3e38F};
inline constexpr HalfPlane nowhere{1, 0, 3e38F};

} // namespace gloam

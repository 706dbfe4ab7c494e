// The slopes that a corner, an edge or a disc blocks, as seen from a vector of samples. See light_scene.h.
#if defined(GLOAM_SLOPES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GLOAM_SLOPES_INL_H
#undef GLOAM_SLOPES_INL_H
#else
#define GLOAM_SLOPES_INL_H
#endif

#include "effects/lighting/light_scene.h"
#include "effects/lighting/vectors-inl.h"

#include <span>

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {

/// The source as seen from each sample p.
struct Cones {
    Points p;
    Floats distanceSquared;
    Floats sourceSquared; ///< Of the source's radius, as it has shrunk for this sample.
    Floats limit;         ///< T, the slope of the cone's sides.
};

struct Slopes {
    Floats low;
    Floats high;
};

HWY_INLINE Floats pinnedUnless(Flags inFront, Floats side, Floats depth, Floats limit) {
    const Floats size = hn::IfThenElse(inFront, hn::Min(hn::Abs(side) / depth, limit), limit);
    return hn::CopySignToAbs(size, side);
}

/// The point v lies cross(p, v) / |p| beside the axis and (|p|² − p · v) / |p| along it. Outside the source, it is in
/// front of it if it is on the sample's side of the chord between the cone's contact points: p · v > r².
HWY_INLINE Floats slopeOf(const Cones& cones, Points v) {
    const Floats toward = cones.p.x * v.x + cones.p.y * v.y;
    const Flags inFront = hn::And(toward > cones.sourceSquared, toward < cones.distanceSquared);
    return pinnedUnless(inFront, cones.p.x * v.y - cones.p.y * v.x, cones.distanceSquared - toward, cones.limit);
}

HWY_INLINE Floats slopeOf(const Cones& cones, const Corner& corner) {
    return slopeOf(cones, {all(corner.x), all(corner.y)});
}

HWY_INLINE Slopes blockedBy(const Cones& cones, std::span<const Corner* const> run) {
    Slopes slopes{cones.limit, hn::Neg(cones.limit)};
    for (const Corner* corner : run) {
        const Floats slope = slopeOf(cones, *corner);
        slopes = {hn::Min(slopes.low, slope), hn::Max(slopes.high, slope)};
    }
    return slopes;
}

/// Between two slopes. If they have opposite signs and the way from one to the other is not `acrossCone`, it leads
/// round the back of the sample or the light. Then at most one is in the cone, and it is blocked from there outward.
HWY_INLINE Slopes between(Floats a, Floats b, Flags acrossCone, Floats limit) {
    const Flags oppositeSigns = hn::CopySignToAbs(all(1), hn::Xor(a, b)) < all(0);
    const Flags goesRound = hn::AndNot(acrossCone, oppositeSigns);
    const Floats inner = hn::IfThenElse(hn::Abs(a) < hn::Abs(b), a, b);
    a = hn::IfThenElse(goesRound, inner, a);
    b = hn::IfThenElse(goesRound, hn::CopySignToAbs(limit, inner), b);
    return {hn::Min(a, b), hn::Max(a, b)};
}

HWY_INLINE Flags isIn(const HalfPlane& plane, Points p) {
    return dot(p, plane.x, plane.y) > all(plane.offset);
}

HWY_INLINE Slopes blockedBy(const Cones& cones, const Edge& edge) {
    return between(slopeOf(cones, edge.from[0]), slopeOf(cones, edge.from[1]), isIn(edge.behind, cones.p), cones.limit);
}

/// An edge within the source's full radius has three pieces for each sample: before, in and after its shrunken source.
HWY_INLINE Slopes blockedByPiece(const Cones& cones, const Edge& edge, int piece) {
    const HalfPlane& line = edge.behind;
    const Floats offsetSquared = all(line.offset * line.offset);
    const Floats halfChord = hn::Sqrt(hn::Max(cones.sourceSquared - offsetSquared, all(0)));
    const auto slopeAtJoint = [&](int joint) HWY_ATTR {
        const Floats inner = clamp(joint == 1 ? hn::Neg(halfChord) : halfChord, all(edge.start), all(edge.end));
        const Floats along = joint == 0 ? all(edge.start) : joint == 3 ? all(edge.end) : inner;
        const Floats push = hn::Sqrt(hn::Max(cones.sourceSquared / (offsetSquared + along * along), all(1)));
        return slopeOf(cones, {(all(line.x * line.offset) - all(line.y) * along) * push,
                               (all(line.y * line.offset) + all(line.x) * along) * push});
    };
    return between(slopeAtJoint(piece), slopeAtJoint(piece + 1), isIn(line, cones.p), cones.limit);
}

/// The tangents from p are the direction to the disc's centre, turned either way by the angle with sine : cosine =
/// radius : tangent length.
HWY_INLINE Slopes blockedBy(const Cones& cones, const Disc& disc, float sourceRadius) {
    const Floats radius = all(disc.radius);
    const Floats tangentSquared = squaredLength({cones.p.x - all(disc.x), cones.p.y - all(disc.y)}) - radius * radius;
    const Floats tangent = hn::Sqrt(hn::Max(tangentSquared, all(0)));
    const Floats depth = cones.distanceSquared - dot(cones.p, disc.x, disc.y);
    const Floats side = dot(cones.p, disc.y, -disc.x);
    const Floats lowDepth = depth * tangent + side * radius;
    const Floats highDepth = depth * tangent - side * radius;
    const Floats lowSide = side * tangent - depth * radius;
    const Slopes slopes =
        between(pinnedUnless(lowDepth > all(0), lowSide, lowDepth, cones.limit),
                pinnedUnless(highDepth > all(0), side * tangent + depth * radius, highDepth, cones.limit),
                lowSide < all(0), cones.limit);

    // Only for samples on the disc's side of a line that parts it from the source is it in front of the source.
    const Flags isBefore = isIn({disc.penumbra[0].x, disc.penumbra[0].y, sourceRadius}, cones.p);
    const Flags isInside = tangentSquared < all(0);
    const Floats low = hn::IfThenElse(isInside, hn::Neg(cones.limit), slopes.low);
    return {low, hn::IfThenElse(isInside, cones.limit, hn::IfThenElse(isBefore, slopes.high, low))};
}

/// atan, to 0.005%, up to the steepest slope of a cone, 4/3.
HWY_INLINE Floats angleOf(Floats slope) {
    constexpr std::array fit{1.0F, -0.331983856F, 0.186920741F, -0.098641961F, 0.034491381F, -0.005373797F};
    return slope * polynomial(slope * slope, fit);
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

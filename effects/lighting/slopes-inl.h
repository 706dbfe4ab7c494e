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
    /// The way that light travels there: p itself for a point light, and a unit vector for a sun.
    Points axis;
    Floats alongAxis;     ///< axis · p
    Floats acrossAxis;    ///< axis × p
    Floats sourceSquared; ///< Of the source's radius, as it has shrunk for this sample.
    Floats limit;         ///< T, the slope of the cone's sides.

    // How far a point lies beside the axis, and along it toward the light, both in units of 1 / |axis|.
    HWY_INLINE Floats sideOf(Points v) const { return cross(axis, v) - acrossAxis; }
    HWY_INLINE Floats depthOf(Points v) const { return alongAxis - dot(axis, v); }
    /// The depth within which a low caster blocks.
    HWY_INLINE Floats farOf(const Blocker& low) const { return alongAxis * all(low.farShare) + all(low.farLength); }
};

HWY_INLINE Points placeOf(const Corner& corner) {
    return {all(corner.x), all(corner.y)};
}

struct Slopes {
    Floats low;
    Floats high;
};

HWY_INLINE Floats pinnedUnless(Flags inFront, Floats side, Floats depth, Floats limit) {
    const Floats size = hn::IfThenElse(inFront, hn::Min(hn::Abs(side) / depth, limit), limit);
    return hn::CopySignToAbs(size, side);
}

/// Outside the source, a point is in front of it if it is on the sample's side of the chord between the cone's contact
/// points: p · v > r².
HWY_INLINE Floats slopeOf(const Cones& cones, Points v) {
    const Floats toward = dot(cones.axis, v);
    const Flags inFront = hn::And(toward > cones.sourceSquared, toward < cones.alongAxis);
    return pinnedUnless(inFront, cones.sideOf(v), cones.alongAxis - toward, cones.limit);
}

HWY_INLINE Floats slopeOf(const Cones& cones, const Corner& corner) {
    return slopeOf(cones, placeOf(corner));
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
    return between(slopeOf(cones, edge.from[0]), slopeOf(cones, edge.from[1]), isIn(edge.span.line, cones.p),
                   cones.limit);
}

/// An edge within the source's full radius has three pieces for each sample: before, in and after its shrunken source.
HWY_INLINE Slopes blockedByPiece(const Cones& cones, const Edge& edge, int piece) {
    const HalfPlane& line = edge.span.line;
    const Floats offsetSquared = all(line.offset * line.offset);
    const Floats halfChord = hn::Sqrt(hn::Max(cones.sourceSquared - offsetSquared, all(0)));
    const auto slopeAtJoint = [&](int joint) HWY_ATTR {
        const Floats inner =
            clamp(joint == 1 ? hn::Neg(halfChord) : halfChord, all(edge.span.start), all(edge.span.end));
        const Floats along = joint == 0 ? all(edge.span.start) : joint == 3 ? all(edge.span.end) : inner;
        const Floats push = hn::Sqrt(hn::Max(cones.sourceSquared / (offsetSquared + along * along), all(1)));
        return slopeOf(cones, {(all(line.x * line.offset) - all(line.y) * along) * push,
                               (all(line.y * line.offset) + all(line.x) * along) * push});
    };
    return between(slopeAtJoint(piece), slopeAtJoint(piece + 1), isIn(line, cones.p), cones.limit);
}

/// The part of a low caster's edge that lies between the sample and the furthest depth at which it blocks.
HWY_INLINE Slopes blockedByLow(const Cones& cones, const Edge& edge) {
    const Floats far = cones.farOf(*edge.owner);
    const Floats depthA = cones.depthOf(placeOf(edge.from[0]));
    const Floats depthB = cones.depthOf(placeOf(edge.from[1]));
    const Floats sideA = cones.sideOf(placeOf(edge.from[0]));
    const Floats sideB = cones.sideOf(placeOf(edge.from[1]));
    const Floats sidePerDepth = (sideB - sideA) / (depthB - depthA);
    const auto slopeOfEnd = [&](Floats side, Floats depth) HWY_ATTR {
        const Floats kept = clamp(depth, all(0), far);
        return pinnedUnless(kept > all(0), hn::IfThenElse(kept == depth, side, side + (kept - depth) * sidePerDepth),
                            kept, cones.limit);
    };
    const Floats a = slopeOfEnd(sideA, depthA);
    const Floats b = slopeOfEnd(sideB, depthB);
    const Flags isInRange = hn::And(hn::Min(depthA, depthB) < far, hn::Max(depthA, depthB) > all(0));
    return {hn::IfThenElseZero(isInRange, hn::Min(a, b)), hn::IfThenElseZero(isInRange, hn::Max(a, b))};
}

/// How far the ray from the light's centre has come since it crossed the edge; very far if it has not crossed it.
HWY_INLINE Floats depthBehind(const Cones& cones, const Edge& edge) {
    const HalfPlane& line = edge.span.line;
    const Floats behind = dot(cones.p, line.x, line.y) - all(line.offset);
    const Flags isBetween =
        hn::And(cones.sideOf(placeOf(edge.from[0])) <= all(0), cones.sideOf(placeOf(edge.from[1])) >= all(0));
    const Floats depth = hn::Max(behind, all(0)) * hn::Sqrt(squaredLength(cones.axis)) /
                         hn::Max(dot(cones.axis, line.x, line.y), all(1e-12F));
    // The margin is for a sample that rounding has put on the caster but before its face.
    return hn::IfThenElse(hn::And(isBetween, behind > all(-0.05F)), depth, all(nowhere.offset));
}

/// The same, but 0 if it has not. Of two edges that meet, a ray through their corner crosses just one.
HWY_INLINE Floats passedBehind(const Cones& cones, const Edge& edge) {
    const Floats depth = depthBehind(cones, edge);
    return hn::IfThenElseZero(hn::And(depth<all(nowhere.offset), cones.sideOf(placeOf(edge.from[1]))> all(0)), depth);
}

/// The tangents from p are the direction to the disc's centre, turned either way by the angle with sine : cosine =
/// radius : tangent length.
HWY_INLINE Slopes blockedBy(const Cones& cones, const Disc& disc) {
    const Floats radius = all(disc.rim.radius);
    const Points center{all(disc.rim.x), all(disc.rim.y)};
    const Floats gapSquared = squaredLength({cones.p.x - center.x, cones.p.y - center.y});
    const Floats tangentSquared = gapSquared - radius * radius;
    const Floats tangent = hn::Sqrt(hn::Max(tangentSquared, all(0)));
    const Floats depth = cones.depthOf(center);
    const Floats side = cones.sideOf(center);
    const Floats lowDepth = depth * tangent + side * radius;
    const Floats highDepth = depth * tangent - side * radius;
    const Floats lowSide = side * tangent - depth * radius;
    Slopes slopes = between(pinnedUnless(lowDepth > all(0), lowSide, lowDepth, cones.limit),
                            pinnedUnless(highDepth > all(0), side * tangent + depth * radius, highDepth, cones.limit),
                            lowSide < all(0), cones.limit);
    Flags isInReach = isIn(disc.before, cones.p);

    if (disc.owner->isLow) {
        // Where a tangent touches it too far away, it is cut off by the chord at that depth.
        const Floats far = cones.farOf(*disc.owner);
        const Floats halfChordSquared = radius * radius * squaredLength(cones.axis) - (far - depth) * (far - depth);
        const Floats halfChord = hn::Sqrt(hn::Max(halfChordSquared, all(0)));
        const auto chordEnd = [&](Floats endSide)
                                  HWY_ATTR { return clamp(endSide / far, hn::Neg(cones.limit), cones.limit); };
        slopes = {hn::IfThenElse(lowDepth * tangent > far * gapSquared, chordEnd(side - halfChord), slopes.low),
                  hn::IfThenElse(highDepth * tangent > far * gapSquared, chordEnd(side + halfChord), slopes.high)};
        isInReach = hn::And(isInReach, hn::Or(depth<far, halfChordSquared> all(0)));
    }
    const Flags isInside = tangentSquared < all(0);
    const Floats low = hn::IfThenElse(isInside, hn::Neg(cones.limit), slopes.low);
    return {low, hn::IfThenElse(isInside, cones.limit, hn::IfThenElse(isInReach, hn::Max(slopes.high, low), low))};
}

/// atan, to 0.005%, up to the steepest slope of a cone, 4/3.
HWY_INLINE Floats angleOf(Floats slope) {
    constexpr std::array fit{1.0F, -0.331983856F, 0.186920741F, -0.098641961F, 0.034491381F, -0.005373797F};
    return slope * polynomial(slope * slope, fit);
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

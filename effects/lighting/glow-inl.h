// Adds a glowing area to a tile. A pixel past the shore is lit from the nearest point of the shore, if it sees that.
#if defined(GLOAM_GLOW_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GLOAM_GLOW_INL_H
#undef GLOAM_GLOW_INL_H
#else
#define GLOAM_GLOW_INL_H
#endif

#include "effects/lighting/light_placement.h"
#include "effects/lighting/shading-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {

/// In the tile's pixels.
class GlowTile {
public:
    GlowTile(const Frame& frame, const LightGrid& grid, TileIndex index, const Light& light, LitCoverage& lit)
        : glow_(*light.glow),
          lit_(lit),
          area_(Occluder::of(glow_.area)),
          scale_(grid.scale),
          spill_(std::max(light.radius * grid.scale, 0.01)),
          toTile_(Affine::translation(-toVec2(index * LightGrid::tileSide)) * grid.toScene().inverted()) {
        const Rect near = grid.sceneAreaOf(index).grown(light.radius + 1 / scale_);
        addSides(glow_.area, near, shore_);
        for (const FrameItem* item : frame.itemsIn(Part::Occluders, near.intersected(light.reach())))
            for (const Occluder& occluder : item->occluders) {
                if (!isSolidFor(*item, occluder, light))
                    continue;
                addSides(occluder.outline(0.05 / scale_), near, walls_);
                if (occluder.litArea.empty() && occluder.material.litDepth == 0)
                    solids_.push_back(&occluder);
            }
    }
    ~GlowTile() { lit_.forget(area_); }
    Q_DISABLE_COPY_MOVE(GlowTile)

    void addTo(Block& block, int x, int y, LinearColor color, const LightStyle& style) {
        const BlockCoverage* water = lit_.at(area_, x, y);
        const bool isAllWater = water && water->isFull;
        if (!isAllWater && !findNearSides(toVec2(QPoint(x, y)) + Vec2{0.5, 0.5} * Block::side) && !water)
            return;

        const BlockCorner corner{float(x), float(y)};
        for (size_t i = 0; i < Block::pixels; i += lanes)
            store(isAllWater ? all(1)
                             : hn::IfThenElse(flagsOf(water ? water->touched[i / 16] >> i % 16 : 0), all(1),
                                              spillAt(corner.pixelCenters(i))),
                  &strength_[i]);
        for (const Occluder* solid : solids_)
            if (const BlockCoverage* inside = lit_.at(*solid, x, y))
                for (size_t i = 0; i < Block::pixels; ++i)
                    strength_[i] *= 1 - float(std::popcount(inside->pixels[i])) / subsamples::count;

        // Reduced to the first period while still exact, so that the pattern tiles to the last bit.
        const auto period = float(glow_.period * scale_);
        const Vec2 offset = toVec2(QPoint(x, y)) - toTile_.map(glow_.patternOrigin);
        const BlockCorner inPattern{float(std::fmod(offset.x, period)), float(std::fmod(offset.y, period))};
        const auto wrapped = [period](Floats value) HWY_ATTR {
            return (value - hn::Floor(value / all(period)) * all(period)) / all(period);
        };
        accumulate(color, style, block, [&](size_t i) HWY_ATTR {
            const Floats reach = load(&strength_[i]);
            const Points p = inPattern.pixelCenters(i);
            const Floats threads =
                hn::MulAdd(causticsAt({wrapped(p.x), wrapped(p.y)}, float(glow_.phase)), all(1.6F), all(0.25F));
            const Floats strength = reach * mix(all(1), threads, all(float(glow_.caustics)));
            return Rgb{strength, strength, strength};
        });
    }

private:
    struct Side {
        Vec2 from;
        Vec2 to;
    };

    void addSides(const Shape& shape, const Rect& near, std::vector<Side>& sides) const {
        forEachSide(shape, [&](Vec2 from, Vec2 to) {
            if (from != to && Rect::between(from, to).intersects(near))
                sides.push_back({toTile_.map(from), toTile_.map(to)});
        });
    }

    /// False if the block is out of reach of the shore.
    bool findNearSides(Vec2 center) {
        constexpr double halfDiagonal = 0.71 * Block::side;
        const auto gap = [&](const Side& side) {
            return distance(nearestOnSegment(side.from, side.to, center), center);
        };
        double nearest = spill_;
        for (const Side& side : shore_)
            nearest = std::min(nearest, gap(side) + halfDiagonal);
        const auto isNear = [&](const Side& side) { return gap(side) <= nearest + halfDiagonal; };
        nearShore_.clear();
        nearWalls_.clear();
        std::ranges::copy_if(shore_, std::back_inserter(nearShore_), isNear);
        if (!nearShore_.empty())
            std::ranges::copy_if(walls_, std::back_inserter(nearWalls_), isNear);
        return !nearShore_.empty();
    }

    HWY_INLINE Floats spillAt(Points p) const {
        Points way{all(float(spill_)), all(0)}; // To the nearest point of the shore.
        for (const auto& [from, to] : nearShore_) {
            const Points start{all(float(from.x)) - p.x, all(float(from.y)) - p.y};
            const Vec2 along = to - from;
            const Floats share = clamp(
                dot(start, float(along.x), float(along.y)) * all(float(-1 / gloam::dot(along, along))), all(0), all(1));
            const Points foot{start.x + share * all(float(along.x)), start.y + share * all(float(along.y))};
            const Flags isNearer = squaredLength(foot) < squaredLength(way);
            way = {hn::IfThenElse(isNearer, foot.x, way.x), hn::IfThenElse(isNearer, foot.y, way.y)};
        }

        // Blocked where that way enters a caster: it starts outside one of its sides, and ends inside that.
        Flags isBlocked = noFlags();
        for (const auto& [from, to] : nearWalls_) {
            const Points a{all(float(from.x)) - p.x, all(float(from.y)) - p.y};
            const Points b{all(float(to.x)) - p.x, all(float(to.y)) - p.y};
            const Floats outside = cross(b, a);
            const Floats sideA = cross(way, a);
            const Floats sideB = cross(way, b);
            const Flags isBetween = hn::And(sideA >= all(0), sideB <= all(0));
            isBlocked = hn::Or(isBlocked,
                               hn::And(isBetween, hn::And(outside > all(0), (sideA - sideB) * all(1.001F) >= outside)));
        }
        const Floats left = hn::Max(all(1) - hn::Sqrt(squaredLength(way)) / all(float(spill_)), all(0));
        return hn::IfThenZeroElse(isBlocked, left * left);
    }

    alignas(64) Block::Plane<float> strength_;

    const Light::Glow& glow_;
    LitCoverage& lit_;
    Occluder area_;
    double scale_;
    double spill_;
    Affine toTile_;
    std::vector<Side> shore_;
    std::vector<Side> walls_;
    std::vector<const Occluder*> solids_;
    std::vector<Side> nearShore_;
    std::vector<Side> nearWalls_;
};

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

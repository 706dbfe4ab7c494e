#pragma once

#include "effects/lighting/light_scene.h"

namespace gloam {

/// Turns casters into a LightScene's corners, edges and discs.
class OutlineBuilder {
public:
    /// `center` is the light scene's origin, in the scene. Its blockers have room for two of each caster.
    OutlineBuilder(LightScene& scene, Vec2 center);

    void add(const Occluder& occluder);
    void finish();

private:
    /// The sides of an outline that count.
    enum class Sides {
        Facing,   ///< A ray that enters a caster leaves it through a side that faces some part of the source.
        Averted,  ///< Where it enters, which is what counts if the caster is low.
        LitFaces, ///< Those that face the centre. Together with
        FarSides, ///< the rest, they make up a caster with a lit depth.
    };

    /// The light as it passes a point.
    struct Flow {
        Vec2 direction;
        /// The sine of the source's half-angle.
        double spread = 0;
        double perDistance = 0; ///< 0 for a sun.
    };

    Vec2 toLightSpace(Vec2 point) const { return (point - center_) * scene_.scale; }
    Flow flowAt(Vec2 point) const;
    /// Positive if the side, with its caster on its right, faces the centre; at least 1 if it faces the whole source.
    double facing(Vec2 from, Vec2 along) const;
    /// Where the shadow of a point of the current, low, caster ends.
    Vec2 tipOf(Vec2 point) const;
    /// How far to either side of that it starts and stops fading.
    double tipBlur() const;

    void addOutline(const Occluder& occluder, Sides sides);
    void addRing(const Ring& ring, Sides sides);
    void addSide(Vec2 from, Vec2 to, Sides sides);
    void addEdge(Vec2 from, Vec2 to, Vec2 along, Sides sides, bool touchesSource);
    void addCorner(Vec2 point);
    void addDisc(const Circle& circle);

    LightScene& scene_;
    Vec2 center_;
    bool isSun_;
    double source_; ///< Its radius, or for a sun the sine of its half-angle.

    Ring points_;
    std::vector<size_t> firstCorners_;
    const Blocker* owner_ = nullptr;
    bool isOpen_ = false; ///< Whether the last corner is where the next side starts.
    bool lastFacedWholeSource_ = false;
};

} // namespace gloam

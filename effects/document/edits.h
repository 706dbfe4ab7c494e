#pragma once

#include "effects/scene/hierarchy.h"

namespace gloam {

// Each edit is a function from a scene to a scene. `hierarchy` is always that scene's.

using ValueChange = std::function<Value(const Value& old)>;

/// Without the noise in the last bits of arithmetic, so that files hold 48 and not 47.99999999999999.
inline constexpr double tidyStep = 1e-8;
inline Vec2 tidied(Vec2 point) {
    return roundedTo(point, tidyStep);
}

/// Those of `ids` that are not inside another of them, in no particular order.
std::vector<Id> outermost(const Scene& scene, const IdSet& ids);
/// The same, without those that are locked, themselves or by a group.
std::vector<Id> movable(const Scene& scene, const IdSet& ids);

/// Changes a field in each of the objects that have it, keeping it in range. The empty id is the scene's settings.
Scene withField(Scene scene, const IdSet& ids, std::string_view key, const ValueChange& change);
/// Sets a field of an object that is not yet in a scene, keeping it in range.
void setField(Object& object, const Field& field, Value value);

/// The label with a number after it that no object's name has yet.
QString numberedName(const Scene& scene, const QString& label);

/// An object to put in the scene: in front of all others, with a new id and a numbered name. It takes its look from a
/// selected object of its kind, so that a row of lamps needs setting up once.
std::shared_ptr<Object> newObject(const Scene& scene, const Hierarchy& hierarchy, const Kind& kind,
                                  const IdSet& selection = {});
/// Gives it a new seed, if it has one, so that a row of torches does not flicker in step.
void reseed(Object& object);
Value otherSeed(const Value& seed);
/// The same for the objects and all inside them.
Scene rerolled(Scene scene, const Hierarchy& hierarchy, const IdSet& ids);

Scene with(Scene scene, ObjectPtr object);
/// Without the objects and all that is inside them.
Scene without(Scene scene, const Hierarchy& hierarchy, const IdSet& ids);

/// Whether the keys of position, rotation and scale go along with a move, as they do for a copy.
enum class Keys { Stay, Move };

/// `delta` is in scene coordinates. An object cannot be sheared, so it gets the nearest rotation and scale.
Scene transformed(Scene scene, std::span<const Id> ids, const Affine& delta, Keys keys = Keys::Stay);
/// Gives an object this placement in its parent, likewise.
void place(Object& object, const Affine& placement);
/// Applies `delta`, in its parent's coordinates, to its placement at every frame.
void placeWithKeys(Object& object, const Affine& delta);

/// Each image path replaced by what `replacement` makes of it.
Scene withImagePaths(Scene scene, const std::function<QString(const QString&)>& replacement);

/// The outlines in a field of points, which has one, or of point lists. None for any other field.
std::vector<Ring> ringsOf(const Object& object, const Field& field);
Scene withRings(Scene scene, const Id& id, const Field& field, const std::vector<Ring>& rings);

} // namespace gloam

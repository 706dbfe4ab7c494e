#pragma once

#include "effects/scene/track.h"

#include <memory>

namespace gloam {

/// How the Animator has posed an object.
struct Pose {
    int frame = 0;
    bool isInRange = true;
    /// If it follows something: where that is in the scene, and the position that this gave it.
    std::optional<std::pair<Vec2, Vec2>> followed;
};

/// What every object has. Each kind derives a plain struct from it.
struct Object : Record {
    const Kind* kind = nullptr;
    Id id;
    Id parent;
    /// Rank among its siblings, back to front. Files hold it as the order of the objects.
    double order = 0;

    QString name;
    Vec2 position;
    double rotation = 0;
    Vec2 scale{1, 1};
    bool visible = true;
    bool locked = false;

    Id follow;
    Vec2 followOffset;
    int firstFrame = 0;
    int lastFrame = -1;
    Tracks tracks;
    /// Only in a posed scene, never in a stored one.
    std::optional<Pose> pose;

    /// From its own coordinates to its parent's.
    Affine placement() const { return Affine::placement(position, rotation, scale); }
    /// Its name, or else its kind's.
    QString label() const;
    /// Of its whole struct, to change and put back in a scene.
    std::shared_ptr<Object> copy() const;
};

using ObjectPtr = std::shared_ptr<const Object>;

/// Replaces each id that one of its fields names.
void replaceLinks(Object& object, const std::function<Id(const Id&)>& replacement);

/// The fields of Object. Every kind's table begins with the first and ends with the second.
const std::vector<Field>& commonFields();
const std::vector<Field>& timingFields();

} // namespace gloam

#pragma once

#include "effects/scene/field.h"

#include <memory>

namespace gloam {

struct Kind;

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

    /// From its own coordinates to its parent's.
    Affine placement() const { return Affine::placement(position, rotation, scale); }
    /// Its name, or else its kind's.
    QString label() const;
    /// Of its whole struct, to change and put back in a scene.
    std::shared_ptr<Object> copy() const;
};

using ObjectPtr = std::shared_ptr<const Object>;

/// The fields of Object, with which every kind's table begins.
const std::vector<Field>& commonFields();

} // namespace gloam

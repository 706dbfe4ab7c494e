#pragma once

#include "effects/scene/kind.h"

namespace gloam {

/// What every caster has, whatever its shape.
struct CasterMaterial : Record {
    bool lit = false;
    double litDepth = 0;
    double height = -1;
    double opacity = 1;
    Color tint = Color::rgb(0xffffff);
    bool live = false;

    static std::vector<Field> fields();

    /// Adds the occluder to `item`, or a warning if it covers nothing.
    void addTo(FrameItem& item, Occluder occluder) const;
    void addTo(FrameItem& item, Shape shape) const;
};

/// A kind's own fields, and then those of its `material`.
template <class Caster>
std::vector<Field> withMaterial(std::vector<Field> fields) {
    std::ranges::move(nested(&Caster::material, CasterMaterial::fields()), std::back_inserter(fields));
    return fields;
}

} // namespace gloam

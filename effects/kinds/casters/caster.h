#pragma once

#include "effects/scene/kind.h"

namespace gloam {

template <class Caster>
Field litField() {
    return field(&Caster::lit, "lit", Text::tr("Lit all over"),
                 Text::tr("Its own outline does not shadow it. Other casters still do."));
}

/// Adds the occluder to `item`, or a warning if it covers nothing.
inline void addOccluder(FrameItem& item, Occluder occluder) {
    if (occluder.circle || !occluder.shape.empty())
        item.occluders.push_back(std::move(occluder));
    else
        item.problems.push_back({.object = item.id, .message = Text::tr("it has no area, so it casts no shadow")});
}

inline void addOccluder(FrameItem& item, Shape shape, bool lit) {
    Shape litArea = lit ? shape : Shape();
    addOccluder(item, Occluder::of(std::move(shape), std::move(litArea)));
}

} // namespace gloam

#pragma once

#include "effects/kinds/registry.h"

namespace gloam::test {

/// A kind that the editor has never heard of, with the types of field that no real kind has yet.
struct Firefly : Object {
    double range = 30;
    int count = 3;
    Gradient glow;

    void evaluate(const EvaluationContext&, FrameItem& item) const {
        item.marker = "light_marker";
        item.lights.push_back({item.transform.origin, range, 1, toLinear(glow.at(0), count / 3.0), {{0, 1, 0, 0}}});
    }
};

inline Kinds kindsWithFirefly() {
    static const KindOf<Firefly> firefly({
        .key = "firefly",
        .label = "Firefly",
        .family = Family::Light,
        .shortcut = "D",
        .fields = {field(&Firefly::range, "range", "Range", {},
                         {.unit = Unit::Pixels, .min = 0, .handle = Handle::Radius}),
                   field(&Firefly::count, "count", "Count", {}, {.min = 0, .max = 9}),
                   field(&Firefly::glow, "glow", "Glow", {})},
    });
    static const std::vector<const Kind*> kinds = [] {
        std::vector<const Kind*> all(allKinds().begin(), allKinds().end());
        all.push_back(&firefly);
        return all;
    }();
    return kinds;
}

} // namespace gloam::test

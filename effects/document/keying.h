#pragma once

#include "effects/scene/scene.h"

namespace gloam {

/// A key, by where it is.
struct KeyRef {
    Id object;
    const Field* field = nullptr;
    int frame = 0;

    friend bool operator==(const KeyRef&, const KeyRef&) = default;
};

struct Keying {
    int frame = 0;
    /// Whether a change to a property that has no keys yet gives it some.
    bool isAutomatic = false;
};

/// Edits are made to a posed scene, which is what the user sees. This is what such an edit means for the stored one:
/// a changed property that has keys gets a key, and an object moved while it follows another gets a new offset.
/// The result is `stored` itself if nothing has changed.
Scene unposed(const Scene& edited, const Scene& stored, Keying keying);

/// Keys the property's present value in each object, or removes those keys if all the objects have one there.
Scene withKeysToggled(Scene scene, const IdSet& ids, std::string_view key, int frame);

/// Null if there is none.
const Key* findKey(const Scene& scene, const KeyRef& ref);
Scene withoutKeys(Scene scene, std::span<const KeyRef> refs);
/// Copies the keys from `source` to `offset` frames later, replacing those that are there.
Scene withKeysFrom(Scene scene, const Scene& source, std::span<const KeyRef> refs, int offset);
Scene withEasing(Scene scene, std::span<const KeyRef> refs, Easing easing);

} // namespace gloam

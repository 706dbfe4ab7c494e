#pragma once

#include "effects/scene/field.h"

namespace gloam {

/// How a value goes from a key to the next.
enum class Easing { Linear, Hold, EaseIn, EaseOut, EaseInOut };

/// By Easing.
const std::vector<Choice>& easings();

struct Key {
    int frame = 0;
    Value value;
    Easing easing = Easing::Linear;

    friend bool operator==(const Key&, const Key&) = default;
};

/// One field's keys: at least one, in order, no two on a frame.
struct Track {
    const Field* field = nullptr;
    std::vector<Key> keys;

    /// Before the first key and after the last, the value holds.
    Value at(int frame) const;
    const Key* keyAt(int frame) const;

    friend bool operator==(const Track&, const Track&) = default;
};

/// An object's tracks, in the order of their fields.
class Tracks {
public:
    auto begin() const { return tracks_.begin(); }
    auto end() const { return tracks_.end(); }
    bool isEmpty() const { return tracks_.empty(); }
    const Track* find(const Field& field) const;

    /// Replaces any key on that frame.
    void put(const Field& field, Key key);
    /// Keeps the easing of a key that is there already.
    void set(const Field& field, int frame, Value value);
    void erase(const Field& field, int frame);

    friend bool operator==(const Tracks&, const Tracks&) = default;

private:
    std::vector<Track> tracks_;
};

} // namespace gloam

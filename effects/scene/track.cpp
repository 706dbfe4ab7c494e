#include "effects/scene/track.h"

#include "effects/core/overloaded.h"
#include "effects/core/text.h"

namespace gloam {
namespace {

double eased(Easing easing, double t) {
    switch (easing) {
    case Easing::Linear: break;
    case Easing::Hold: return 0;
    case Easing::EaseIn: return t * t;
    case Easing::EaseOut: return t * (2 - t);
    case Easing::EaseInOut: return t * t * (3 - 2 * t);
    }
    return t;
}

} // namespace

const std::vector<Choice>& easings() {
    static const std::vector<Choice> choices{{"linear", Text::tr("Linear")},
                                             {"hold", Text::tr("Hold")},
                                             {"ease_in", Text::tr("Ease in")},
                                             {"ease_out", Text::tr("Ease out")},
                                             {"ease", Text::tr("Ease in and out")}};
    return choices;
}

Value Track::at(int frame) const {
    const auto next = std::ranges::upper_bound(keys, frame, {}, &Key::frame);
    if (next == keys.begin())
        return next->value;
    const Key& key = next[-1];
    if (next == keys.end() || key.frame == frame)
        return key.value;

    const double t = eased(key.easing, double(frame - key.frame) / (next->frame - key.frame));
    return std::visit(
        Overloaded{
            [&](int from) -> Value { return int(std::lround(std::lerp(from, std::get<int>(next->value), t))); },
            [&](double from) -> Value { return std::lerp(from, std::get<double>(next->value), t); },
            [&](Vec2 from) -> Value { return lerp(from, std::get<Vec2>(next->value), t); },
            [&](Color from) -> Value { return lerp(from, std::get<Color>(next->value), t); },
            [](const auto& from) -> Value { return from; },
        },
        key.value);
}

const Key* Track::keyAt(int frame) const {
    const auto found = std::ranges::lower_bound(keys, frame, {}, &Key::frame);
    return found != keys.end() && found->frame == frame ? &*found : nullptr;
}

const Track* Tracks::find(const Field& field) const {
    const auto found = std::ranges::find(tracks_, &field, &Track::field);
    return found == tracks_.end() ? nullptr : &*found;
}

void Tracks::put(const Field& field, Key key) {
    auto track = std::ranges::lower_bound(tracks_, &field, {}, &Track::field);
    if (track == tracks_.end() || track->field != &field)
        track = tracks_.insert(track, {&field});
    const auto place = std::ranges::lower_bound(track->keys, key.frame, {}, &Key::frame);
    if (place != track->keys.end() && place->frame == key.frame)
        *place = std::move(key);
    else
        track->keys.insert(place, std::move(key));
}

void Tracks::set(const Field& field, int frame, Value value) {
    const Key* old = find(field) ? find(field)->keyAt(frame) : nullptr;
    put(field, {frame, std::move(value), old ? old->easing : Easing::Linear});
}

void Tracks::erase(const Field& field, int frame) {
    const auto track = std::ranges::find(tracks_, &field, &Track::field);
    if (track == tracks_.end())
        return;
    std::erase_if(track->keys, [&](const Key& key) { return key.frame == frame; });
    if (track->keys.empty())
        tracks_.erase(track);
}

} // namespace gloam

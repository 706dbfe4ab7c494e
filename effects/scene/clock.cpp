#include "effects/scene/clock.h"

#include "effects/scene/kind.h"

namespace gloam {
namespace {

double numberIn(const Value& value) {
    return std::holds_alternative<int>(value) ? std::get<int>(value) : std::get<double>(value);
}

} // namespace

int Clock::wrapped(int any) const {
    const int length = repetition.frames;
    return loops() ? repetition.first + ((any - repetition.first) % length + length) % length : any;
}

double Clock::phaseOf(int period) const {
    if (!loops())
        return double(frame % period) / period;
    const auto cycles = qint64(wholeCycles(double(repetition.frames) / period));
    return double(cycles * (frame - repetition.first) % repetition.frames) / repetition.frames;
}

Pace Clock::paceOf(const QString& what, double perSecond) const {
    const double exact = perSecond * repetition.frames / fps;
    return {what, exact == 0 ? 1 : wholeCycles(exact) / exact};
}

Tally::Tally(double perSecond, const Clock& clock)
    : clock_(clock), factor_(1.0 / clock.fps), firstRate_(perSecond), lastRate_(perSecond) {}

Tally::Tally(const Object& object, std::string_view key, const Clock& clock, double factor)
    : Tally(numberIn(object.kind->field(key)->get(object)), clock) {
    factor_ *= factor;
    const Track* track = object.tracks.find(*object.kind->field(key));
    if (!track)
        return;
    firstRate_ = numberIn(track->keys.front().value);
    lastRate_ = numberIn(track->keys.back().value);
    for (int frame = 1; frame <= track->keys.back().frame; ++frame)
        sums_.push_back(sums_.back() + numberIn(track->at(frame)));
}

double Tally::sumTo(int frame) const {
    const int last = int(sums_.size()) - 1;
    return factor_ *
           (frame < 0 ? frame * firstRate_ : sums_[std::min(frame, last)] + std::max(0, frame - last) * lastRate_);
}

double Tally::perLoop() const {
    return sumTo(clock_.repetition.first + clock_.repetition.frames) - sumTo(clock_.repetition.first);
}

double Tally::at(int frame) const {
    if (!clock_.loops())
        return sumTo(frame);
    const int within = clock_.wrapped(frame);
    const int rounds = (frame - within) / clock_.repetition.frames;
    return rounds * perLoop() + sumTo(within) - sumTo(clock_.repetition.first);
}

Tally Tally::closed() const {
    Tally result = *this;
    if (const double exact = perLoop(); exact != 0)
        result.factor_ *= wholeCycles(exact) / exact;
    return result;
}

std::uint32_t Tally::indexAt(int frame) const {
    const auto index = qint64(std::floor(at(frame) + 1e-6));
    return std::uint32_t(period() > 0 ? (index % period() + period()) % period() : index);
}

double peakOf(const Object& object, std::string_view key) {
    const Field& field = *object.kind->field(key);
    const Track* track = object.tracks.find(field);
    if (!track)
        return numberIn(field.get(object));
    return numberIn(std::ranges::max(track->keys, {}, [](const Key& one) { return numberIn(one.value); }).value);
}

} // namespace gloam

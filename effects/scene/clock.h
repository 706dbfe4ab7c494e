#pragma once

#include "effects/core/rect.h"

#include <QString>

#include <optional>
#include <string_view>
#include <vector>

namespace gloam {

struct Object;

/// How effects are made to repeat, for a flipbook.
struct Repetition {
    int first = 0;
    /// The length of the loop; 0 for none.
    int frames = 0;
    /// The area that repeats in space, if one does.
    std::optional<Rect> tile;

    friend bool operator==(const Repetition&, const Repetition&) = default;
};

/// The whole number of cycles, redraws or births that stands for `exact` of them in a loop. What moves never stops.
inline double wholeCycles(double exact) {
    return exact == 0 ? 0 : std::copysign(std::max(1.0, std::round(std::abs(exact))), exact);
}

/// What a loop does to the speed of something that an object does.
struct Pace {
    QString what;
    double factor = 1;
};

struct Clock {
    int frame = 0;
    int fps = 30;
    Repetition repetition;

    bool loops() const { return repetition.frames > 0; }
    /// The frame within the loop that another stands for.
    int wrapped(int any) const;
    /// The share that has passed of a cycle of this many frames.
    double phaseOf(int period) const;
    Pace paceOf(const QString& what, double perSecond) const;
};

/// The running total of a rate for each second, over the frames. If the rate has keys it is summed, so that a change
/// of speed is no jump. In a loop it counts from the loop's start, and every round adds the same.
class Tally {
public:
    Tally(double perSecond, const Clock& clock);
    /// Of one of the object's numbers, times `factor`.
    Tally(const Object& object, std::string_view key, const Clock& clock, double factor = 1);

    double at(int frame) const;
    double now() const { return at(clock_.frame); }
    double perLoop() const;
    /// Scaled so that a round of the loop adds a whole number.
    Tally closed() const;
    /// How many a loop has, where they are numbered from 0; or else 0.
    int period() const { return int(std::abs(std::round(perLoop()))); }
    /// The number of the one that is under way at this frame, which starts again with each round of a loop.
    std::uint32_t indexAt(int frame) const;

private:
    double sumTo(int frame) const;

    Clock clock_;
    double factor_ = 1;
    /// Up to each frame from 0, as far as there are keys. Before and after, the rate is steady.
    std::vector<double> sums_{0};
    double firstRate_ = 0;
    double lastRate_ = 0;
};

/// The largest value that one of the object's numbers ever has.
double peakOf(const Object& object, std::string_view key);

} // namespace gloam

#include "effects/jumps/flight.h"

#include <algorithm>

namespace gloam {
namespace {

/// A stretch of a jump with one destination.
struct Leg {
    JumpPose start;
    Landing landing;
    int frames = 1;

    /// A fresh arc, plus the starting height fading linearly, so that nothing snaps where legs meet.
    JumpPose at(int step, double lift) const {
        const double u = double(step) / frames;
        const double arc = 1 - std::pow(std::abs(double(2 * step - frames) / frames), 3);
        return {step == frames ? landing.position : lerp(start.ground, landing.position, u),
                lift * arc + start.height * (1 - u)};
    }
};

/// Of those that have not caught this jump yet, the one that the step touches first.
const Deflector* firstTouched(std::span<const Deflector> deflectors, const Flight& flight, Vec2 from, Vec2 to) {
    const Deflector* first = nullptr;
    double earliest = 2;
    for (const Deflector& deflector : deflectors) {
        const std::optional<double> share = deflector.contact(from, to);
        if (share && *share < earliest &&
            std::ranges::count(flight.catches, deflector.id, &Flight::Catch::deflector) == 0) {
            first = &deflector;
            earliest = *share;
        }
    }
    return first;
}

} // namespace

JumpPose Flight::at(int frame) const {
    return poses[size_t(std::clamp(frame, launchFrame, landFrame()) - launchFrame)];
}

Flight fly(Vec2 from, int launchFrame, const Landing& landing, JumpShape shape, std::span<const Deflector> deflectors) {
    Flight flight{.launchFrame = launchFrame, .poses = {{from}}};
    Leg leg{{from}, landing, shape.frames};
    for (int step = 1; step <= leg.frames; ++step) {
        const Vec2 before = flight.poses.back().ground;
        const JumpPose pose = flight.poses.emplace_back(leg.at(step, shape.lift));
        if (const Deflector* deflector = firstTouched(deflectors, flight, before, pose.ground)) {
            flight.catches.push_back({flight.landFrame(), deflector->id});
            leg = {pose, deflector->landing, std::max(leg.frames - step, deflector->leastFrames)};
            step = 0;
        }
    }
    flight.marker = leg.landing.marker;
    return flight;
}

} // namespace gloam

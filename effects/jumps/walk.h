#pragma once

#include "effects/jumps/course.h"

#include <deque>

namespace gloam {

/// The party under a player's control, a frame at a time, as a game would run it.
class Walk {
public:
    struct World {
        const Course& course;
        const Routine& routine;
        /// How far a point is from the nearest obstacle; 0 inside one. It need not look further than `bodyRadius`.
        std::function<double(Vec2)> clearance;
    };

    static constexpr double bodyRadius = 4;

    Walk(Vec2 start, size_t members);

    /// `steering` is the direction that the player holds; it is ignored while they have no control.
    void step(Vec2 steering, const World& world);

    bool hasControl() const { return frame_ >= controlFrame_; }
    const std::vector<ActorPose>& party() const { return party_; }

private:
    void steer(Vec2 steering, const World& world);
    void trail(const Routine& routine);
    void launchIfSteppedOn(Vec2 before, const World& world);
    void launch(const Launcher& launcher, const World& world);

    int frame_ = 0;
    int controlFrame_ = 0;
    int lastLanding_ = 0;
    std::vector<ActorPose> party_;
    /// For each member, the jumps that it has yet to finish.
    std::vector<std::deque<Flight>> flights_;
    /// Where the leader has walked, newest first.
    std::deque<Vec2> footsteps_;
    /// The launchers that the leader has fired and not yet left.
    IdSet disarmed_;
};

} // namespace gloam

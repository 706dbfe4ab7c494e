#pragma once

#include "effects/jumps/course.h"

namespace gloam {

/// The party's jump from one launcher, in frames from the one at which the leader steps on it.
struct Cutscene {
    enum class Phase { Waiting, InAir, Caught, Landed, InLine };

    Id launcher;
    /// The leader's first.
    std::vector<Flight> flights;
    int controlFrame = 0;
    int lastLanding = 0;
    /// Each member's place in the line that forms behind the leader, and the frame at which it gets there.
    std::vector<Vec2> line;
    std::vector<int> inLineFrames;

    int endFrame() const;
    Phase phaseOf(size_t member, int frame) const;
    ActorPose poseOf(size_t member, int frame) const;
};

/// `starts` has an entry for each member. One without a place stands in line behind the launcher.
Cutscene planCutscene(const Launcher& launcher, std::span<const std::optional<Vec2>> starts, const Routine& routine,
                      std::span<const Deflector> deflectors);

/// A cutscene at its place on the timeline.
struct Performance {
    int startFrame = 0;
    Cutscene cutscene;
};

/// The party at a frame. Between performances, which are in order, it walks from one to the next.
std::vector<ActorPose> partyAt(std::span<const Performance> performances, int frame);

} // namespace gloam

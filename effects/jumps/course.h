#pragma once

#include "effects/geometry/shape.h"
#include "effects/jumps/flight.h"

namespace gloam {

/// Anything that starts the party's jump when the leader steps on it.
struct Launcher {
    Id id;
    Vec2 position;
    Shape area;
    Landing landing;
};

/// All that acts on jumps in a scene, in file order and scene coordinates.
struct Course {
    std::vector<Launcher> launchers;
    std::vector<Deflector> deflectors;
};

/// The one routine that all the party's jumps share.
struct Routine {
    JumpShape jump;
    int stagger = 3;
    int landingFrames = 0;
    double spacing = 24;
    double walkSpeed = 3; ///< In pixels a frame.
};

/// One member of the party at one frame.
struct ActorPose {
    JumpPose place;
    bool facesLeft = false;
    /// For how many frames it has been walking; 0 when it is not.
    int strides = 0;
    bool isAirborne = false;

    friend bool operator==(const ActorPose&, const ActorPose&) = default;
};

/// Where the flight has the actor at this frame, facing the way it goes.
inline ActorPose poseIn(const Flight& flight, int frame) {
    const int step = std::clamp(frame, flight.launchFrame + 1, flight.landFrame());
    return {.place = flight.at(frame),
            .facesLeft =
                flight.at(step).ground.x<flight.at(step - 1).ground.x, .isAirborne = frame> flight.launchFrame &&
                frame < flight.landFrame()};
}

} // namespace gloam

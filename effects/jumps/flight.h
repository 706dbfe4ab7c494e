#pragma once

#include "effects/core/id.h"
#include "effects/core/vec2.h"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace gloam {

struct JumpPose {
    Vec2 ground;
    double height = 0; ///< Drawn only: it has no part in what a jump touches.

    Vec2 drawn() const { return ground - Vec2{0, height}; }

    friend bool operator==(const JumpPose&, const JumpPose&) = default;
};

/// Where a jump is headed.
struct Landing {
    Id marker;
    Vec2 position;
};

/// Anything that can catch a jump that is under way and send it elsewhere, once for each actor and jump.
struct Deflector {
    Id id;
    Landing landing;
    /// The rest of the jump takes at least this long.
    int leastFrames = 0;
    /// The share of the ground step at which it is first touched, if it is.
    std::function<std::optional<double>(Vec2 from, Vec2 to)> contact;
};

/// One actor's jump.
struct Flight {
    struct Catch {
        int frame = 0;
        Id deflector;
    };

    int launchFrame = 0;
    /// One for each frame from the launch to the landing.
    std::vector<JumpPose> poses;
    std::vector<Catch> catches;
    Id marker; ///< Where it ends.

    int landFrame() const { return launchFrame + int(poses.size()) - 1; }
    /// Standing still before and after.
    JumpPose at(int frame) const;
};

struct JumpShape {
    int frames = 10;
    double lift = 30;
};

Flight fly(Vec2 from, int launchFrame, const Landing& landing, JumpShape shape, std::span<const Deflector> deflectors);

} // namespace gloam

#pragma once

#include "effects/core/json_writer.h"
#include "effects/core/progress.h"
#include "effects/scene/animator.h"
#include "effects/scene/assets.h"

namespace gloam {

/// What keys, links and flicker do to an object, frame by frame, so that a runtime only has to look it up.
struct Motion {
    /// After the last, play goes on from `loopFrom`.
    std::vector<FrameItem> frames;
    int loopFrom = 0;

    /// Writes the key with the numbers of each frame, unless they never change.
    void write(JsonWriter& json, std::string_view key,
               const std::function<std::vector<double>(const FrameItem&)>& numbersOf) const;
};

/// The keys and frame ranges that act on an object: its own, its groups', and those of what it follows.
struct Direction {
    /// From this frame on, nothing changes.
    int settled = 0;
    /// It ends as it began, and so can loop.
    bool closes = true;
};

Direction directionOf(const Object& object, const Scene& scene);

/// Poses each frame of a scene only once, however many objects are asked for.
class MotionSampler {
public:
    MotionSampler(Scene scene, const Progress& progress) : scene_(std::move(scene)), progress_(progress) {}

    /// With a `loop`, over just that many frames, as a flipbook of that length has it.
    Motion of(const Object& object, int loop = 0);
    /// Frame by frame, as the colour of a light.
    Motion ofAmbient();
    const std::shared_ptr<Assets>& assets() const { return assets_; }

private:
    const Stage& posedAt(int frame);

    Scene scene_;
    const Progress& progress_;
    std::shared_ptr<Assets> assets_ = std::make_shared<Assets>();
    Animator animator_{Animator::Scope::KeysAndLinks};
    std::vector<Stage> stages_;
};

/// As an array on one line, to a millionth.
void writeNumbers(JsonWriter& json, const std::vector<double>& numbers);

} // namespace gloam

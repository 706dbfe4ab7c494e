#pragma once

#include "effects/jumps/cutscene.h"
#include "effects/scene/scene.h"

#include <QHash>

namespace gloam {

/// A launcher fired at a frame.
struct Cue {
    Id launcher;
    int frame = 0;

    friend bool operator==(const Cue&, const Cue&) = default;
};

/// All that a frame depends on, besides the scene and its images.
struct Moment {
    int frame = 0;
    /// Played in place of the cues on the timeline.
    std::optional<Cue> audition;
    /// If not empty, the party stands here, whatever the cues say.
    std::vector<ActorPose> liveParty;
    Repetition repetition;

    friend bool operator==(const Moment&, const Moment&) = default;
};

/// A scene at one moment: its objects have the values that their keys and their follow links give them.
struct Stage {
    Scene scene;
    /// Empty while no cue, player or placed member puts the party on stage.
    std::vector<ActorPose> party;
    /// What it was posed from.
    Scene stored;
    Moment moment;

    Clock clock() const { return {moment.frame, scene.settings().fps, moment.repetition}; }
    /// Of an object, or of a member of the party that is on stage.
    std::optional<Vec2> placeOf(const Id& id) const;
};

/// Poses scenes, in this order: keys, the party, follow links. It remembers the last scene only to touch nothing but
/// what moves, and to leave an object as it was if its values have not changed.
class Animator {
public:
    /// The second leaves alone the objects that only move by themselves.
    enum class Scope { Everything, KeysAndLinks };

    Animator() = default;
    explicit Animator(Scope scope) : scope_(scope) {}

    const Stage& update(const Scene& scene, const Moment& moment);

    const Stage& stage() const { return stage_; }
    const std::vector<Performance>& performances() const { return performances_; }
    /// The objects with keys, a follow link, a range of frames or a motion of their own. The empty id is the scene's
    /// settings.
    const IdSet& animated() const { return animated_; }
    /// At the last moment.
    Course course() const { return courseIn(stage_.scene); }

private:
    void index(const Scene& scene);
    Scene keyedAt(int frame) const;
    void follow(Scene& scene, std::span<const ActorPose> party) const;
    void keepUnchanged(Scene& scene, const Scene& sourceBefore) const;
    Course courseIn(const Scene& posed) const;
    void plan(const std::optional<Cue>& audition);

    Scope scope_ = Scope::Everything;
    Scene source_;
    IdSet animated_;
    IdSet onCourse_;
    std::optional<Cue> audition_;
    std::vector<Performance> performances_;
    Stage stage_;
};

Stage stageAt(const Scene& scene, int frame = 0);

/// If the object plays only once, the frame at which it is over.
inline std::optional<int> endOf(const Object& object, const Scene& scene) {
    return object.kind->timing(object, {scene.firstFrameOf(object), scene.settings().fps}).end;
}

/// The frames of the object's Trigger keys.
std::vector<int> firingFrames(const Object& object);
/// Whether its place depends on itself, or on too long a chain of links. Such a link is ignored.
bool followsInACircle(const Scene& scene, const Object& object);

} // namespace gloam

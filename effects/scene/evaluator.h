#pragma once

#include "effects/scene/animator.h"
#include "effects/scene/assets.h"
#include "effects/scene/hierarchy.h"

namespace gloam {

/// Turns posed scenes into frames. It remembers the last scene only to skip what has not changed: the frame is the same
/// as a fresh evaluator's. Copies are cheap and independent, apart from sharing their decoded images.
class Evaluator {
public:
    /// The last two are for bakes, which leave out the party and all else that is live.
    enum class Wanted { Everything, BakedPicture, LightOnly };

    explicit Evaluator(Wanted wanted = Wanted::Everything, std::shared_ptr<Assets> assets = std::make_shared<Assets>())
        : wanted_(wanted), assets_(std::move(assets)) {}

    void update(const Stage& stage);
    /// Reads the image again, and evaluates the objects that use it.
    void reloadImage(const QString& path);
    /// Hides whatever is not within `ids` but has the family of something that is.
    void setSolo(const IdSet& ids);

    const Scene& scene() const { return scene_; }
    const Frame& frame() const { return frame_; }
    const Hierarchy& hierarchy() const { return hierarchy_; }
    const IdSet& solo() const { return solo_; }
    const std::shared_ptr<Assets>& assets() const { return assets_; }

private:
    FrameItemPtr evaluate(const Object& object) const;
    void evaluateParty(const std::vector<ActorPose>& party);
    void evaluateAll(const std::vector<const Object*>& objects);
    void evaluateWhere(const std::function<bool(const Object&)>& isStale);

    Wanted wanted_;
    std::shared_ptr<Assets> assets_;
    Scene scene_;
    std::vector<ActorPose> party_;
    Hierarchy hierarchy_;
    Frame frame_;
    IdSet solo_;
    QSet<Family> soloFamilies_;
};

/// From scratch.
Frame evaluate(const Stage& stage, Evaluator::Wanted wanted = Evaluator::Wanted::Everything);
inline Frame evaluate(const Scene& scene, int frame = 0) {
    return evaluate(stageAt(scene, frame));
}

} // namespace gloam

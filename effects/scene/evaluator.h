#pragma once

#include "effects/core/progress.h"
#include "effects/scene/assets.h"
#include "effects/scene/past.h"

namespace gloam {

/// Turns posed scenes into frames. It remembers the last scene only to skip what has not changed: the frame is the same
/// as a fresh evaluator's. Copies are cheap. They share decoded images and simulations, so only one may go on.
class Evaluator {
public:
    /// Art is without effects. The rest also leave out the party and all else that is live, and the last two, which are
    /// for bakes, hold what wavers at its steady value.
    enum class Wanted { Everything, Art, WaveringLight, BakedPicture, LightOnly };

    /// With `only`, nothing else is drawn or shines, though it still casts shadows and acts on particles.
    explicit Evaluator(Wanted wanted = Wanted::Everything, std::shared_ptr<Assets> assets = std::make_shared<Assets>(),
                       IdSet only = {})
        : wanted_(wanted), only_(std::move(only)), assets_(std::move(assets)) {}

    /// After Cancelled it is of no further use.
    void update(const Stage& stage, const Progress& progress = Progress());
    /// Reads the image again, and evaluates the objects that use it.
    void reloadImage(const QString& path);
    /// Hides whatever is not within `ids` but has the family of something that is.
    void setSolo(const IdSet& ids);

    const Scene& scene() const { return stage_.scene; }
    const Frame& frame() const { return frame_; }
    const Hierarchy& hierarchy() const { return hierarchy_; }
    const IdSet& solo() const { return solo_; }
    const std::shared_ptr<Assets>& assets() const { return assets_; }

private:
    using Objects = std::vector<const Object*>;

    FrameItemPtr evaluate(const Object& object, const Progress& progress) const;
    void evaluateParty(size_t membersBefore);
    void evaluateAll(Objects objects, const Progress& progress, std::vector<Id> changedCasters = {});
    void evaluateWhere(const std::function<bool(const Object&)>& isStale);
    bool countParticles(std::span<const ObjectChange> changes);

    Wanted wanted_;
    IdSet only_;
    std::shared_ptr<Assets> assets_;
    std::shared_ptr<Past> past_ = std::make_shared<Past>(assets_);
    Stage stage_;
    Hierarchy hierarchy_;
    Frame frame_;
    IdSet solo_;
    QSet<Family> soloFamilies_;
    /// Every effect, with the most particles that it can have alive.
    QHash<Id, double> effects_;
    double particles_ = 0;
};

/// From scratch.
Frame evaluate(const Stage& stage, Evaluator::Wanted wanted = Evaluator::Wanted::Everything);

inline Frame evaluate(const Scene& scene, int frame = 0) {
    return evaluate(stageAt(scene, frame));
}

} // namespace gloam

#pragma once

#include "effects/geometry/edge_grid.h"
#include "effects/scene/animator.h"
#include "effects/scene/hierarchy.h"

#include <any>
#include <mutex>

namespace gloam {

/// What a simulation needs of the frames before the present one, and a place to keep what it has worked out from them
/// for as long as that holds. Everything but `update` may be called on any thread.
class Past {
public:
    struct Snapshot {
        Scene scene;
        std::vector<Wind> winds;
    };

    explicit Past(std::shared_ptr<Assets> assets) : assets_(std::move(assets)) {}

    /// `frame` is the stage's, as far as its casters; `changedCasters` are those of them that differ from last time.
    /// Returns the objects whose memory no longer holds.
    std::vector<Id> update(const Stage& stage, const Hierarchy& hierarchy, const Frame& frame,
                           std::span<const Id> changedCasters);

    std::shared_ptr<const Snapshot> at(int frame);
    /// The outlines of all casters. From then on, the memory of `asker` holds only until one of them is edited.
    std::vector<std::shared_ptr<const EdgeGrid>> obstaclesAt(int frame, const Id& asker);

    template <class T>
    std::shared_ptr<T> memoryOf(const Id& id) {
        const std::scoped_lock lock(mutex_);
        std::any& kept = memories_[id].kept;
        if (kept.type() != typeid(std::shared_ptr<T>))
            kept = std::make_shared<T>();
        return std::any_cast<std::shared_ptr<T>>(kept);
    }

private:
    struct Memory {
        std::any kept;
        bool needsCasters = false;
    };
    struct Entry {
        std::shared_ptr<const Snapshot> snapshot;
        std::shared_ptr<const EdgeGrid> movingCasters;
    };

    Entry& entryAt(int frame);
    FrameItem itemOf(const Scene& posed, const Id& id) const;
    void findMovingCasters(const Hierarchy& hierarchy);

    std::shared_ptr<Assets> assets_;
    std::mutex mutex_;
    Scene stored_;
    Moment moment_;
    bool followsParty_ = false;
    Frame frame_;
    Animator animator_{Animator::Scope::KeysAndLinks};
    IdSet windCandidates_;
    IdSet movingCasters_;
    std::shared_ptr<const EdgeGrid> stillCasters_;
    QHash<int, Entry> entries_;
    QHash<Id, Memory> memories_;
};

} // namespace gloam

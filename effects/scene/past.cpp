#include "effects/scene/past.h"

#include "effects/scene/object_parts.h"

namespace gloam {
namespace {

void addOutlines(const FrameItem& item, std::vector<Shape>& shapes) {
    for (const Occluder& occluder : item.occluders)
        if (!memberIndexOf(item.id))
            shapes.push_back(occluder.outline(0.05));
}

} // namespace

std::vector<Id> Past::update(const Stage& stage, const Hierarchy& hierarchy, const Frame& frame,
                             std::span<const Id> changedCasters) {
    const bool isEdited = !stage.stored.isSameAs(stored_);
    Moment moment = stage.moment;
    moment.frame = 0;
    if (!isEdited && !followsParty_)
        moment.liveParty = moment_.liveParty; // Walking is then no reason to simulate anything again.
    bool affectsAll = moment != moment_ || &stage.stored.settings() != &stored_.settings();
    bool affectsCasters = false;
    IdSet edited;
    if (affectsAll || isEdited) {
        animator_.update(stage.stored, moment);
        IdSet followed;
        for (const Id& id : animator_.animated())
            followed.insert(stage.stored.find(id)->follow);
        followsParty_ = std::ranges::any_of(followed, [](const Id& id) { return memberIndexOf(id).has_value(); });
        for (const ObjectChange& change : Scene::differences(stored_, stage.stored)) {
            const Family family = (change.after ? change.after : change.before)->kind->family;
            edited.insert(change.id());
            affectsCasters |= family == Family::Caster;
            affectsAll |=
                family == Family::Jump || followed.contains(change.id()) || !hierarchy.childrenOf(change.id()).empty();
            if (family == Family::Jump && change.after)
                windCandidates_.insert(change.id());
            else
                windCandidates_.remove(change.id());
        }
        stored_ = stage.stored;
        moment_ = moment;
        entries_.clear();
        const IdSet before = movingCasters_;
        findMovingCasters(hierarchy);
        affectsCasters |= movingCasters_ != before;
    }
    frame_ = frame;
    affectsCasters |= std::ranges::any_of(changedCasters, [&](const Id& id) { return !movingCasters_.contains(id); });
    if (affectsCasters)
        stillCasters_.reset();

    std::vector<Id> stale;
    memories_.removeIf([&](const auto& entry) {
        const bool isStale =
            affectsAll || edited.contains(entry.key()) || (affectsCasters && entry.value().needsCasters);
        if (isStale && stored_.find(entry.key()))
            stale.push_back(entry.key());
        return isStale;
    });
    return stale;
}

void Past::findMovingCasters(const Hierarchy& hierarchy) {
    movingCasters_.clear();
    const auto consider = [&](const Id& id) {
        if (stored_.find(id)->kind->family == Family::Caster)
            movingCasters_.insert(id);
    };
    for (const Id& id : animator_.animated())
        if (!id.isEmpty()) {
            consider(id);
            hierarchy.forEachDescendant(id, consider);
        }
}

FrameItem Past::itemOf(const Scene& posed, const Id& id) const {
    FrameItem item{.id = id, .transform = posed.transformOf(id)};
    addParts(posed, *posed.find(id), {*assets_, false}, item);
    return item;
}

Past::Entry& Past::entryAt(int frame) {
    constexpr qsizetype mostKept = 1 << 15;
    if (entries_.size() > mostKept)
        entries_.clear();
    Moment moment = moment_;
    moment.frame = animator_.animated().isEmpty() && animator_.performances().empty() ? 0 : std::max(0, frame);
    Entry& entry = entries_[moment.frame];
    if (entry.snapshot)
        return entry;
    Snapshot snapshot{animator_.update(stored_, moment).scene};
    std::vector ids(windCandidates_.begin(), windCandidates_.end());
    std::ranges::sort(ids, {}, [&](const Id& id) { return stored_.drawOrderOf(*stored_.find(id)); });
    for (const Id& id : ids)
        std::ranges::move(itemOf(snapshot.scene, id).winds, std::back_inserter(snapshot.winds));
    entry.snapshot = std::make_shared<Snapshot>(std::move(snapshot));
    return entry;
}

std::shared_ptr<const Past::Snapshot> Past::at(int frame) {
    const std::scoped_lock lock(mutex_);
    return entryAt(frame).snapshot;
}

std::vector<std::shared_ptr<const EdgeGrid>> Past::obstaclesAt(int frame, const Id& asker) {
    const std::scoped_lock lock(mutex_);
    memories_[asker].needsCasters = true;
    if (!stillCasters_) {
        std::vector<Shape> shapes;
        frame_.forEach([&](const FrameItem& item) {
            if (!movingCasters_.contains(item.id))
                addOutlines(item, shapes);
        });
        stillCasters_ = std::make_shared<EdgeGrid>(shapes);
    }
    if (movingCasters_.isEmpty())
        return {stillCasters_};
    Entry& entry = entryAt(frame);
    if (!entry.movingCasters) {
        std::vector<Shape> shapes;
        for (const Id& id : std::as_const(movingCasters_)) {
            const FrameItem item = itemOf(entry.snapshot->scene, id);
            addOutlines(item, shapes);
            for (const FrameItem& piece : item.pieces)
                addOutlines(piece, shapes);
        }
        entry.movingCasters = std::make_shared<EdgeGrid>(shapes);
    }
    return {stillCasters_, entry.movingCasters};
}

} // namespace gloam

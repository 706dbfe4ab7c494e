#include "effects/scene/evaluator.h"

#include "effects/core/parallel.h"

namespace gloam {
namespace {

/// Groups multiply their scales, so each one being in range does not keep the product in range.
bool isWithinLimits(const Affine& transform) {
    return std::max(length(transform.xAxis), length(transform.yAxis)) <= 1.001 * limits::scale &&
           Rect::around({}, 2 * limits::coordinate).contains(transform.origin);
}

} // namespace

void Evaluator::update(const Stage& stage) {
    const Scene& scene = stage.scene;
    const std::vector<ObjectChange> changes = Scene::differences(scene_, scene);
    const bool partyDiffers = stage.party != party_ || &scene.settings() != &scene_.settings();
    scene_ = scene;
    hierarchy_.update(changes);
    frame_.bounds = scene.settings().bounds();
    frame_.style = scene.settings().style();
    frame_.ambient = toLinear(scene.settings().ambient);

    std::vector<const Object*> stale;
    for (const ObjectChange& change : changes) {
        if (!change.after) {
            frame_.erase(change.id());
            continue;
        }
        stale.push_back(change.after.get());
        if (change.before)
            hierarchy_.forEachDescendant(change.id(), [&](const Id& id) { stale.push_back(scene_.find(id)); });
    }
    evaluateAll(stale);

    if (IdSet alive = solo_; alive.removeIf([&](const Id& id) { return !scene_.find(id); }) > 0)
        setSolo(alive);
    if (partyDiffers)
        evaluateParty(stage.party);
}

void Evaluator::evaluateParty(const std::vector<ActorPose>& party) {
    if (wanted_ != Wanted::Everything)
        return;
    const Settings& settings = scene_.settings();
    for (size_t i = party.size(); i < party_.size(); ++i)
        frame_.erase(memberId(i));
    party_ = party;
    for (size_t i = 0; i < party.size(); ++i)
        frame_.put(evaluateMember(settings.member(i), i, party[i], settings.fps, *assets_));

    // On stage or not, a sprite that cannot be read is worth knowing of.
    const auto item = std::make_shared<FrameItem>();
    forEachImage(settings, settings.kind->fields, [&](const QString& path) {
        if (const QString& error = assets_->image(path)->error(); !error.isEmpty())
            item->problems.push_back({Problem::Severity::Error, {}, error, path});
    });
    frame_.put(item);
}

void Evaluator::reloadImage(const QString& path) {
    assets_->forget(path);
    evaluateWhere([&](const Object& object) {
        bool usesIt = false;
        forEachImage(object, object.kind->fields, [&](const QString& used) { usesIt = usesIt || used == path; });
        return usesIt;
    });
    evaluateParty(std::vector(party_));
}

void Evaluator::setSolo(const IdSet& ids) {
    const QSet<Family> before = std::exchange(soloFamilies_, {});
    solo_ = ids;
    const auto addFamily = [&](const Id& id) { soloFamilies_.insert(scene_.find(id)->kind->family); };
    for (const Id& id : ids) {
        addFamily(id);
        hierarchy_.forEachDescendant(id, addFamily);
    }
    evaluateWhere([&](const Object& object) {
        return before.contains(object.kind->family) || soloFamilies_.contains(object.kind->family);
    });
}

FrameItemPtr Evaluator::evaluate(const Object& object) const {
    const auto item = std::make_shared<FrameItem>();
    item->id = object.id;
    item->transform = scene_.transformOf(object.id);
    item->order = scene_.drawOrderOf(object);
    item->locked = scene_.isLocked(object);
    for (const Object* ancestor = scene_.parentOf(object); ancestor; ancestor = scene_.parentOf(*ancestor))
        item->ancestors.push_back(ancestor->id);

    const bool isSoloedOut = soloFamilies_.contains(object.kind->family) && !scene_.isWithin(object, solo_);
    if (isSoloedOut || !scene_.isShown(object) || !object.kind->evaluate)
        return item;
    if (isWithinLimits(item->transform))
        object.kind->evaluate(object, {*assets_, wanted_ != Wanted::LightOnly, wanted_ != Wanted::Everything}, *item);
    else
        item->problems.push_back({Problem::Severity::Error, object.id,
                                  Text::tr("its groups take it past the limit of %1 times its size or of %2 px")
                                      .arg(toText(limits::scale), toText(2 * limits::coordinate))});
    if (wanted_ != Wanted::Everything) {
        std::erase_if(item->lights, [](const Light& light) { return light.isLive; });
        if (std::erase_if(item->occluders, [](const Occluder& occluder) { return occluder.material.isLive; }) > 0)
            item->pictures.clear();
    }
    return item;
}

void Evaluator::evaluateAll(const std::vector<const Object*>& objects) {
    std::vector<FrameItemPtr> items(objects.size());
    parallelFor(objects.size(), [&](size_t i) { items[i] = evaluate(*objects[i]); }, 16);
    for (const FrameItemPtr& item : items)
        frame_.put(item);
}

void Evaluator::evaluateWhere(const std::function<bool(const Object&)>& isStale) {
    std::vector<const Object*> stale;
    scene_.forEach([&](const Object& object) {
        if (isStale(object))
            stale.push_back(&object);
    });
    evaluateAll(stale);
}

Frame evaluate(const Stage& stage, Evaluator::Wanted wanted) {
    Evaluator evaluator(wanted);
    evaluator.update(stage);
    return evaluator.frame();
}

} // namespace gloam

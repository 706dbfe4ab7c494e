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

std::vector<ObjectChange> Evaluator::update(const Scene& scene) {
    std::vector<ObjectChange> changes = Scene::differences(scene_, scene);
    scene_ = scene;
    hierarchy_.update(changes);
    frame_.bounds = scene.settings().bounds();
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
    return changes;
}

void Evaluator::reloadImage(const QString& path) {
    assets_->forget(path);
    evaluateWhere([&](const Object& object) {
        bool usesIt = false;
        forEachImage(object, [&](const Field&, const QString& used) { usesIt = usesIt || used == path; });
        return usesIt;
    });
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
    bool visible = !soloFamilies_.contains(object.kind->family) || scene_.isWithin(object, solo_);
    for (const Object* ancestor = &object; ancestor; ancestor = scene_.parentOf(*ancestor)) {
        item->order.insert(item->order.begin(), ancestor->order);
        item->locked = item->locked || ancestor->locked;
        visible = visible && ancestor->visible;
    }

    if (!visible || !object.kind->evaluate)
        return item;
    if (isWithinLimits(item->transform))
        object.kind->evaluate(object, {*assets_, wanted_ == Wanted::Everything}, *item);
    else
        item->problems.push_back({Problem::Severity::Error, object.id,
                                  Text::tr("its groups take it past the limit of %1 times its size or of %2 px")
                                      .arg(toText(limits::scale), toText(2 * limits::coordinate))});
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

Frame evaluate(const Scene& scene, Evaluator::Wanted wanted) {
    Evaluator evaluator(wanted);
    evaluator.update(scene);
    return evaluator.frame();
}

void forEachImage(const Object& object, const std::function<void(const Field&, const QString&)>& visit) {
    for (const Field& field : object.kind->fields)
        if (field.holds<ImagePath>())
            if (const QString path = std::get<ImagePath>(field.get(object)).path; !path.isEmpty())
                visit(field, path);
}

} // namespace gloam

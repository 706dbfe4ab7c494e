#include "effects/scene/scene.h"

namespace gloam {

const Object* Scene::find(const Id& id) const {
    const ObjectPtr* object = id.isEmpty() ? &settings_ : objects_.find(id);
    return object ? object->get() : nullptr;
}

void Scene::put(ObjectPtr object) {
    ObjectPtr& slot = object->id.isEmpty() ? settings_ : objects_[object->id];
    slot = std::move(object);
}

Affine Scene::transformOf(const Id& id) const {
    Affine transform;
    for (const Object* object = find(id); object; object = parentOf(*object))
        transform = object->placement() * transform;
    return transform;
}

bool Scene::isWithin(const Object& object, const IdSet& ids) const {
    for (const Object* ancestor = &object; ancestor; ancestor = parentOf(*ancestor))
        if (ids.contains(ancestor->id))
            return true;
    return false;
}

std::vector<ObjectChange> Scene::differences(const Scene& before, const Scene& after) {
    std::vector<ObjectChange> changes;
    SharedTable<Id, ObjectPtr>::forEachDifference(
        before.objects_, after.objects_,
        [&](const ObjectPtr& old, const ObjectPtr& now) { changes.push_back({old, now}); });
    return changes;
}

} // namespace gloam

#include "effects/scene/scene.h"
#include "effects/levels/read_level.h"
#include "effects/levels/sprite_sheet.h"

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

bool Scene::isShown(const Object& object) const {
    for (const Object* ancestor = &object; ancestor; ancestor = parentOf(*ancestor))
        if (!ancestor->visible || (ancestor->pose && !ancestor->pose->isInRange))
            return false;
    return true;
}

bool Scene::isLocked(const Object& object) const {
    return object.locked || (parentOf(object) && isLocked(*parentOf(object)));
}

QSet<QString> Scene::imagePaths() const {
    QSet<QString> paths;
    const auto collect = [&](const Object& object) {
        forEachImage(object, object.kind->fields, [&](const QString& path) { paths.insert(path); });
    };
    collect(settings());
    forEach(collect);
    return paths;
}

QSet<QString> Scene::sourcePaths() const {
    QSet<QString> paths = imagePaths();
    for (const QString& path : imagePaths())
        if (isAsepritePath(path) && !isLevelFile(path))
            paths.insert(sheetImageOf(path));
    forEach([&](const Object& object) {
        for (const QString& path : object.kind->linkedFiles ? object.kind->linkedFiles(object) : QStringList())
            paths.insert(path);
    });
    return paths;
}

DrawOrder Scene::drawOrderOf(const Object& object) const {
    DrawOrder order;
    for (const Object* ancestor = &object; ancestor; ancestor = parentOf(*ancestor))
        order.insert(order.begin(), ancestor->order);
    return order;
}

std::vector<ObjectChange> Scene::differences(const Scene& before, const Scene& after) {
    std::vector<ObjectChange> changes;
    forEachDifference(before, after,
                      [&](const ObjectPtr& old, const ObjectPtr& now) { changes.push_back({old, now}); });
    return changes;
}

} // namespace gloam

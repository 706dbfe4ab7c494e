#include "effects/document/copying.h"

#include "effects/core/error.h"
#include "effects/document/edits.h"

namespace gloam {
namespace {

/// `roots` are objects of `source`, back to front. Each copy's parent is the original's, which `scene` must have.
EditResult withCopies(Scene scene, const Hierarchy& hierarchy, const Scene& source, const Hierarchy& sourceHierarchy,
                      const std::vector<Id>& roots) {
    QHash<Id, Id> newIds;
    const auto rename = [&](const Id& id) { newIds.insert(id, Id::random()); };
    for (const Id& root : roots) {
        rename(root);
        sourceHierarchy.forEachDescendant(root, rename);
    }
    if (scene.objectCount() + size_t(newIds.size()) > limits::objects)
        throw Error(Text::tr("That would pass the limit of %1 objects.").arg(limits::objects));

    for (auto ids = newIds.cbegin(); ids != newIds.cend(); ++ids) {
        const std::shared_ptr<Object> copy = source.find(ids.key())->copy();
        copy->id = ids.value();
        copy->parent = newIds.value(copy->parent, copy->parent);
        // A link between two of the originals becomes one between their copies.
        replaceLinks(*copy, [&](const Id& link) { return newIds.value(link, link); });
        scene.put(copy);
    }

    IdSet selection;
    for (const Id& root : roots) {
        selection.insert(newIds[root]);
        scene.modify(newIds[root], [&](Object& copy) {
            const std::span<const Hierarchy::Child> siblings = hierarchy.childrenOf(copy.parent);
            copy.order = (siblings.empty() ? 0 : siblings.back().order) + double(selection.size());
        });
    }
    return {scene, selection};
}

} // namespace

Scene excerpt(const Scene& scene, const Hierarchy& hierarchy, const IdSet& ids) {
    Scene result;
    for (const Id& id : inDrawOrder(scene, hierarchy, ids)) {
        const std::shared_ptr<Object> root = scene.find(id)->copy();
        if (!root->parent.isEmpty())
            placeWithKeys(*root, scene.transformOf(root->parent));
        root->parent = {};
        root->order = double(result.objectCount());
        result.put(root);
        hierarchy.forEachDescendant(id, [&](const Id& inner) { result.put(scene.find(inner)->copy()); });
    }
    return result;
}

EditResult pasted(Scene scene, const Hierarchy& hierarchy, const Scene& source) {
    const Hierarchy sourceHierarchy(source);
    std::vector<Id> roots;
    for (const Hierarchy::Child& child : sourceHierarchy.childrenOf({}))
        roots.push_back(child.id);
    return withCopies(std::move(scene), hierarchy, source, sourceHierarchy, roots);
}

EditResult duplicated(const Scene& scene, const Hierarchy& hierarchy, const IdSet& ids) {
    EditResult result = withCopies(scene, hierarchy, scene, hierarchy, inDrawOrder(scene, hierarchy, ids));
    for (const ObjectChange& change : Scene::differences(scene, result.scene))
        result.scene.modify(change.id(), reseed);
    return result;
}

} // namespace gloam

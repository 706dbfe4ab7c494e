#include "effects/document/arranging.h"

#include "effects/document/edits.h"
#include "effects/document/picking.h"
#include "effects/kinds/group.h"

namespace gloam {
namespace {

using Child = Hierarchy::Child;

int levelsBelow(const Hierarchy& hierarchy, const Id& id) {
    int levels = 0;
    for (const Child& child : hierarchy.childrenOf(id))
        levels = std::max(levels, 1 + levelsBelow(hierarchy, child.id));
    return levels;
}

bool canHold(const Scene& scene, const Hierarchy& hierarchy, const Id& parent, const IdSet& ids) {
    if (parent.isEmpty())
        return true;
    int depth = 0;
    for (const Object* ancestor = scene.find(parent); ancestor; ancestor = scene.parentOf(*ancestor))
        ++depth;
    return !scene.isWithin(*scene.find(parent), ids) && std::ranges::all_of(ids, [&](const Id& id) {
        return depth + levelsBelow(hierarchy, id) <= limits::nesting;
    });
}

void setOrder(Scene& scene, const Id& id, double order) {
    if (scene.find(id)->order != order)
        scene.modify(id, [&](Object& object) { object.order = order; });
}

/// Each selected sibling trades places with the unselected one next to it.
void step(Scene& scene, std::vector<Child> siblings, const IdSet& ids, bool forward) {
    if (forward)
        std::ranges::reverse(siblings);
    for (size_t i = 1; i < siblings.size(); ++i)
        if (ids.contains(siblings[i].id) && !ids.contains(siblings[i - 1].id)) {
            std::swap(siblings[i].id, siblings[i - 1].id);
            setOrder(scene, siblings[i].id, siblings[i].order);
            setOrder(scene, siblings[i - 1].id, siblings[i - 1].order);
        }
}

} // namespace

std::vector<Id> inDrawOrder(const Scene& scene, const Hierarchy& hierarchy, const IdSet& ids) {
    std::vector<Id> result;
    hierarchy.forEachDescendant({}, [&](const Id& id) {
        if (!ids.contains(id))
            return;
        if (const Object* parent = scene.parentOf(*scene.find(id)); !parent || !scene.isWithin(*parent, ids))
            result.push_back(id);
    });
    return result;
}

Scene movedInto(Scene scene, const Hierarchy& hierarchy, const IdSet& ids, const Id& parent, const Id& before) {
    if (!canHold(scene, hierarchy, parent, ids))
        return scene;
    const std::vector<Id> moving = inDrawOrder(scene, hierarchy, ids);
    const std::span<const Child> siblings = hierarchy.childrenOf(parent);
    const auto next = std::ranges::find(siblings, before, &Child::id);
    const auto slots = double(moving.size() + 1);
    const double low = next != siblings.begin() ? next[-1].order : (siblings.empty() ? 0 : next->order) - slots;
    double high = next != siblings.end() ? next->order : low + slots;

    // Halving the same gap again and again would use up the digits.
    if ((high - low) / slots < 1e-6) {
        for (auto later = next; later != siblings.end(); ++later)
            setOrder(scene, later->id, later->order + slots);
        high += slots;
    }
    const Affine toParent = scene.transformOf(parent).inverted();
    for (size_t i = 0; i < moving.size(); ++i)
        scene.modify(moving[i], [&](Object& object) {
            if (object.parent != parent && toParent.determinant() != 0)
                placeWithKeys(object, toParent * scene.transformOf(object.parent));
            object.parent = parent;
            object.order = std::lerp(low, high, double(i + 1) / slots);
        });
    return scene;
}

Scene restacked(Scene scene, const Hierarchy& hierarchy, const IdSet& ids, Restack how) {
    QHash<Id, IdSet> byParent;
    for (const Id& id : outermost(scene, ids))
        byParent[scene.find(id)->parent].insert(id);
    for (auto family = byParent.cbegin(); family != byParent.cend(); ++family) {
        const std::span<const Child> siblings = hierarchy.childrenOf(family.key());
        if (how == Restack::Backward || how == Restack::Forward)
            step(scene, {siblings.begin(), siblings.end()}, *family, how == Restack::Forward);
        else
            scene =
                movedInto(scene, hierarchy, *family, family.key(), how == Restack::ToBack ? siblings.front().id : Id());
    }
    return scene;
}

EditResult grouped(const Scene& scene, const Hierarchy& hierarchy, const IdSet& ids) {
    const std::shared_ptr<Object> group = newObject(scene, hierarchy, groupKind());
    if (const std::vector<Id> members = inDrawOrder(scene, hierarchy, ids); !members.empty()) {
        // It takes the place of the frontmost member, which is about to leave it.
        group->parent = scene.find(members.back())->parent;
        group->order = scene.find(members.back())->order;
        // Amid its members, so that it turns and scales about them.
        Rect places;
        for (const Id& id : members)
            places.include(scene.transformOf(id).origin);
        place(*group,
              Affine::translation(roundedTo(scene.transformOf(group->parent).inverted().map(places.center()), 1)));
    }
    const Scene withGroup = with(scene, group);
    if (!canHold(withGroup, hierarchy, group->id, ids))
        return {scene, ids};
    return {movedInto(withGroup, hierarchy, ids, group->id), {group->id}};
}

EditResult ungrouped(Scene scene, Hierarchy hierarchy, const IdSet& ids) {
    IdSet selection;
    for (const Id& id : inDrawOrder(scene, hierarchy, ids)) {
        const Scene before = scene;
        const Object& group = *before.find(id);
        if (group.kind != &groupKind()) {
            selection.insert(id);
            continue;
        }
        IdSet members;
        for (const Child& child : hierarchy.childrenOf(id))
            members.insert(child.id);
        scene = movedInto(scene, hierarchy, members, group.parent, id);
        if (!group.visible)
            scene = withField(scene, members, "visible", [](const Value&) { return false; });
        scene.erase(id);
        hierarchy.update(Scene::differences(before, scene));
        selection.unite(members);
    }
    return {scene, selection};
}

Scene aligned(Scene scene, const Hierarchy& hierarchy, const Frame& frame, const IdSet& ids, int axis, double share) {
    const std::vector<Id> moving = movable(scene, ids);
    const std::vector<Id> all = outermost(scene, ids);
    const Vec2 target = (all.size() == 1 ? frame.bounds : extentOf(frame, hierarchy, all)).at({share, share});
    for (const Id& id : moving) {
        const Rect extent = extentOf(frame, hierarchy, {&id, 1});
        if (extent.isEmpty())
            continue;
        const Vec2 gap = target - extent.at({share, share});
        scene =
            transformed(std::move(scene), {&id, 1}, Affine::translation(axis == 0 ? Vec2{gap.x, 0} : Vec2{0, gap.y}));
    }
    return scene;
}

} // namespace gloam

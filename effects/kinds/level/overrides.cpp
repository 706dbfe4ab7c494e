#include "effects/kinds/level/overrides.h"

#include "effects/scene/hierarchy.h"
#include "effects/scene/record_json.h"

#include <QFileInfo>

namespace gloam {
namespace {

QString localIdOf(const Object& base, const LevelLink& link) {
    return base.id.text().sliced(link.owner.text().size() + 1);
}

const LevelOverride& asOverride(const std::shared_ptr<const Record>& record) {
    return static_cast<const LevelOverride&>(*record);
}

/// Whether what is left of them is still arranged as it was derived. If not, it has become the user's own.
bool isIntact(const LevelLink::Derived& derived, const Scene& scene, const Hierarchy& hierarchy) {
    return std::ranges::all_of(derived, [&](const ObjectPtr& base) {
        const Object* object = scene.find(base->id);
        const auto isDerived = [&](const Hierarchy::Child& child) {
            return std::ranges::count(derived, child.id, &Object::id) > 0;
        };
        return !object || (object->kind == base->kind && object->parent == base->parent &&
                           (base == derived.front() || object->order == base->order) &&
                           std::ranges::all_of(hierarchy.childrenOf(base->id), isDerived));
    });
}

LevelOverride differenceOf(const Object& object, const Object& base, const QString& folder) {
    LevelOverride change;
    change.moved = roundedTo(object.position - base.position, 1e-8);
    const std::shared_ptr<Object> unmoved = object.copy();
    unmoved->position = base.position;
    change.unknownKeys = changedKeys(*unmoved, base, folder);
    return change;
}

} // namespace

void LinkedLevel::collapse(Scene& scene, const Hierarchy& hierarchy) const {
    if (!link || link->derived.empty())
        return;
    std::map<QString, std::shared_ptr<const Record>> changes;
    for (const auto& earlier : overrides.items)
        changes[asOverride(earlier).object] = earlier;
    for (const LevelLink::Derived& derived : link->derived) {
        // A copy of a level has children of its own.
        const bool isLinked =
            link->owner == id && scene.find(derived.front()->id) && isIntact(derived, scene, hierarchy);
        for (const ObjectPtr& base : derived) {
            const Object* object = isLinked ? scene.find(base->id) : nullptr;
            LevelOverride change = object ? differenceOf(*object, *base, QFileInfo(file.path).path()) : LevelOverride();
            change.object = localIdOf(*base, *link);
            change.removed = !object && (isLinked || base == derived.front());
            changes.erase(change.object);
            if (change.removed || change.moved != Vec2() || !change.unknownKeys.empty())
                changes[change.object] = std::make_shared<LevelOverride>(change);
            if (object)
                scene.erase(base->id);
        }
    }
    scene.modify(id, [&](Object& object) {
        Records& kept = static_cast<LinkedLevel&>(object).overrides;
        kept.items.clear();
        for (const auto& [name, change] : changes)
            kept.items.push_back(change);
    });
}

void addDerived(const LinkedLevel& level, Scene& scene, const Hierarchy& hierarchy) {
    QHash<QString, const LevelOverride*> changes;
    for (const auto& change : level.overrides.items)
        changes.insert(asOverride(change).object, &asOverride(change));
    // Behind what the user has put in the level.
    const std::span<const Hierarchy::Child> own = hierarchy.childrenOf(level.id);
    double order = (own.empty() ? 0 : own.front().order) - double(level.link->derived.size());
    for (const LevelLink::Derived& derived : level.link->derived) {
        IdSet added{level.id};
        for (const ObjectPtr& base : derived) {
            const LevelOverride* change = changes.value(localIdOf(*base, *level.link));
            if ((change && change->removed) || !added.contains(base->parent) || scene.find(base->id))
                continue;
            const std::shared_ptr<Object> object = base->copy();
            if (base == derived.front())
                object->order = order++;
            if (change) {
                applyKeys(change->unknownKeys, *object, Text::tr("the change to %1").arg(change->object),
                          QFileInfo(level.file.path).path());
                object->position = roundedTo(object->position + change->moved, 1e-8);
            }
            added.insert(object->id);
            scene.put(object);
        }
    }
}

} // namespace gloam

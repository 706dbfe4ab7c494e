#pragma once

#include "effects/core/shared_table.h"
#include "effects/scene/settings.h"

namespace gloam {

/// One object's difference between two scenes. Either side is null where it does not exist.
struct ObjectChange {
    ObjectPtr before;
    ObjectPtr after;

    const Id& id() const { return (after ? after : before)->id; }
    bool changesHierarchy() const {
        return !before || !after || before->parent != after->parent || before->order != after->order;
    }
};

/// All that a file holds, as a value. Copies share their objects, so undo, autosave and background work each keep one.
/// Every object's parent is in the scene, and no object is its own ancestor.
class Scene {
public:
    const Settings& settings() const { return static_cast<const Settings&>(*settings_); }

    /// The empty id gives the settings.
    const Object* find(const Id& id) const;
    /// The same, for one that exists, to put in another scene.
    ObjectPtr share(const Id& id) const { return id.isEmpty() ? settings_ : *objects_.find(id); }
    /// Adds the object, or replaces the one with its id.
    void put(ObjectPtr object);
    void erase(const Id& id) { objects_.erase(id); }

    /// Replaces the object with a copy that `change` has changed.
    template <class Change>
    void modify(const Id& id, const Change& change) {
        const std::shared_ptr<Object> object = find(id)->copy();
        change(*object);
        put(object);
    }

    size_t objectCount() const { return objects_.size(); }
    /// In no particular order; see Hierarchy.
    template <class Visit>
    void forEach(const Visit& visit) const {
        objects_.forEach([&](const ObjectPtr& object) { visit(*object); });
    }

    /// Of the objects and the settings, each once.
    QSet<QString> imagePaths() const;
    /// Those, and all the files that they lead to.
    QSet<QString> sourcePaths() const;

    /// Null at the top level.
    const Object* parentOf(const Object& object) const {
        return object.parent.isEmpty() ? nullptr : find(object.parent);
    }
    /// From an object's coordinates to the scene's. The empty id gives the identity.
    Affine transformOf(const Id& id) const;
    /// Whether the object or one of its ancestors is in `ids`.
    bool isWithin(const Object& object, const IdSet& ids) const;

    /// Whether it and all its ancestors are visible and, if posed, within their frames.
    bool isShown(const Object& object) const;
    /// The latest of its own and its ancestors'.
    int firstFrameOf(const Object& object) const {
        return std::max(object.firstFrame, parentOf(object) ? firstFrameOf(*parentOf(object)) : 0);
    }
    /// Itself, or by an ancestor.
    bool isLocked(const Object& object) const;
    DrawOrder drawOrderOf(const Object& object) const;

    /// Calls visit(oldObject, newObject), either of which may be null. Settings apart. Costs what changed.
    template <class Visit>
    static void forEachDifference(const Scene& before, const Scene& after, const Visit& visit) {
        SharedTable<Id, ObjectPtr>::forEachDifference(before.objects_, after.objects_, visit);
    }
    static std::vector<ObjectChange> differences(const Scene& before, const Scene& after);
    /// True if one is an unchanged copy of the other. Takes no time.
    bool isSameAs(const Scene& other) const {
        return settings_ == other.settings_ && objects_.sharesAllWith(other.objects_);
    }

private:
    ObjectPtr settings_ = settingsKind().defaults;
    SharedTable<Id, ObjectPtr> objects_;
};

} // namespace gloam

#pragma once

#include "effects/scene/scene.h"

#include <QHash>

namespace gloam {

/// Each object's children in order, kept in step with a scene by its differences.
class Hierarchy {
public:
    struct Child {
        double order = 0;
        Id id;
    };

    Hierarchy() = default;
    explicit Hierarchy(const Scene& scene) { update(Scene::differences({}, scene)); }

    void update(std::span<const ObjectChange> changes);

    /// Back to front. The empty id gives the top level.
    std::span<const Child> childrenOf(const Id& parent) const;

    /// Calls visit(id) in file order: each object before its children.
    template <class Visit>
    void forEachDescendant(const Id& parent, const Visit& visit) const {
        for (const Child& child : childrenOf(parent)) {
            visit(child.id);
            forEachDescendant(child.id, visit);
        }
    }

private:
    QHash<Id, std::vector<Child>> children_;
};

} // namespace gloam

#include "effects/scene/hierarchy.h"

namespace gloam {

void Hierarchy::update(std::span<const ObjectChange> changes) {
    struct Edit {
        std::vector<double> leaving; // Siblings never share an order.
        std::vector<Child> arriving;
    };
    QHash<Id, Edit> edits;
    for (const ObjectChange& change : changes) {
        if (!change.changesHierarchy())
            continue;
        if (change.before)
            edits[change.before->parent].leaving.push_back(change.before->order);
        if (change.after)
            edits[change.after->parent].arriving.push_back({change.after->order, change.id()});
    }

    for (auto entry = edits.begin(); entry != edits.end(); ++entry) {
        Edit& edit = entry.value();
        std::vector<Child>& children = children_[entry.key()];
        std::ranges::sort(edit.leaving);
        std::erase_if(children,
                      [&](const Child& child) { return std::ranges::binary_search(edit.leaving, child.order); });

        std::ranges::sort(edit.arriving, {}, &Child::order);
        const auto firstNew = children.insert(children.end(), std::move_iterator(edit.arriving.begin()),
                                              std::move_iterator(edit.arriving.end()));
        std::ranges::inplace_merge(children, firstNew, {}, &Child::order);
        if (children.empty())
            children_.remove(entry.key());
    }
}

std::span<const Hierarchy::Child> Hierarchy::childrenOf(const Id& parent) const {
    const auto found = children_.constFind(parent);
    return found == children_.constEnd() ? std::span<const Child>() : *found;
}

} // namespace gloam

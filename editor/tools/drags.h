#pragma once

#include "editor/tools/handles.h"

namespace gloam {

/// An edit that follows the pointer. Each step starts again from the scene as it was, so errors never add up.
struct Drag {
    QString name;
    QString hint;
    std::function<Scene(const Pointer&)> sceneAt;
    /// If it changes the selection.
    std::optional<IdSet> selection;
};

/// Moves the selection, or with Alt a copy of it. `grabbed` is the object under the pointer: it is what snaps.
Drag moveDrag(const ToolContext& context, const Pointer& pressed, const Id& grabbed);
/// Points an object's link at what is under the pointer, or at a new object there. Starts from the scene as it is now.
Drag linkDrag(const ToolContext& context, const Id& id, const Field& field);
Drag gripDrag(const ToolContext& context, const Pointer& pressed, const Handles& handles, const Grip& grip);

/// With the new vertex that `grip` stands for.
Scene withVertex(const Scene& scene, const Id& id, const Grip& grip);
/// A hole with too few corners left goes altogether; an outline keeps three.
Scene withoutVertex(const Scene& scene, const Id& id, const Grip& grip);

} // namespace gloam

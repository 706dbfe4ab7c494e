#pragma once

#include "editor/tools/tool.h"

namespace gloam {

/// The base of the tools that add an object of one kind. The object is in the scene, casting and shining, from the
/// first click; it becomes an undo step when it is finished.
class PlacementTool : public Tool {
    Q_OBJECT

public:
    PlacementTool(const ToolContext& context, const Kind& kind) : Tool(context), kind_(kind) {}

    void leave() override { aimAt({}); }
    bool cancel() override;
    void draw(Overlay& overlay) override;

protected:
    const Kind& kind() const { return kind_; }
    bool isPlacing() const { return draft_ != nullptr; }

    void begin();
    /// Shows the new object at `position`, as `shape` changes it.
    void show(Vec2 position, const std::function<void(Object&)>& shape);
    /// The same for an object with an outline and perhaps holes, given in scene coordinates.
    void showOutline(const Ring& outline, const std::vector<Ring>& holes = {});
    void finish();

    /// Marks where a click would land.
    void aimAt(std::optional<Vec2> point);

private:
    const Kind& kind_;
    ObjectPtr draft_;
    std::optional<Vec2> aim_;
};

} // namespace gloam

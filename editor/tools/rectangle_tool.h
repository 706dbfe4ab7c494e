#pragma once

#include "editor/tools/placement_tool.h"

namespace gloam {

/// Drags out an object's outline as a rectangle.
class RectangleTool : public PlacementTool {
    Q_OBJECT

public:
    using PlacementTool::PlacementTool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    QString hint() const override;

private:
    Vec2 start_;
    Rect area_;
};

} // namespace gloam

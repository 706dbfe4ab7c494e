#pragma once

#include "editor/tools/placement_tool.h"

namespace gloam {

/// Places an object with a click. A drag from there sets its size, its far end, the way it points, or its link.
class PointTool : public PlacementTool {
    Q_OBJECT

public:
    using PlacementTool::PlacementTool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void draw(Overlay& overlay) override;
    QString hint() const override;

private:
    void shape(const Pointer& pointer);

    const Field* radiusField_ = kind().starterFieldWith(Handle::Radius);
    const Field* sizeField_ = kind().starterFieldWith(Handle::Size);
    const Field* endField_ = kind().starterFieldWith(Handle::Point);
    const Field* directionField_ = kind().starterFieldWith(Handle::Direction);
    Pointer pressed_;
    Vec2 center_;
    std::optional<double> radius_;
    bool isDragging_ = false;
};

} // namespace gloam

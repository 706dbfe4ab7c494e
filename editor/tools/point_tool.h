#pragma once

#include "editor/tools/placement_tool.h"

namespace gloam {

/// Places an object with a click. A drag from there sets its radius, or the way it points, or its link.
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
    const Field* radiusField_ = kind().fieldWith(Handle::Radius);
    Pointer pressed_;
    Vec2 center_;
    std::optional<double> radius_;
    bool isAiming_ = false;
};

} // namespace gloam

#pragma once

#include "editor/tools/placement_tool.h"

namespace gloam {

/// Places an object with a click. If its kind has a radius, a drag from there sets it.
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
};

} // namespace gloam

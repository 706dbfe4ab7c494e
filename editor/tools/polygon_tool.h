#pragma once

#include "editor/tools/placement_tool.h"

namespace gloam {

/// Clicks out an object's outline, corner by corner.
class PolygonTool : public PlacementTool {
    Q_OBJECT

public:
    using PlacementTool::PlacementTool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override;
    void conclude() override;
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override;
    void draw(Overlay& overlay) override;
    QString hint() const override;

private:
    bool canClose() const { return isPlacing() && corners_.size() >= (isOpenLine() ? 2 : 3); }
    bool isOpenLine() const { return kind().fieldOfType<Ring>()->isOpenLine; }
    Vec2 cornerAt(const Pointer& pointer) const;
    Ring outlineSoFar() const;
    bool close();

    Ring corners_;
    Vec2 next_;
};

} // namespace gloam

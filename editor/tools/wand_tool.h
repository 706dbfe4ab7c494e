#pragma once

#include "editor/tools/placement_tool.h"

namespace gloam {

/// Makes an object whose outline is a region of similar colour in the art.
class WandTool : public PlacementTool {
    Q_OBJECT

public:
    using PlacementTool::PlacementTool;

    bool prepare(QWidget* window) override;
    void release(const Pointer& pointer) override;
    void press(const Pointer&) override { isPressed_ = true; }

    bool cancel() override { return std::exchange(isPressed_, false) || PlacementTool::cancel(); }
    QString hint() const override;

private:
    QWidget* window_ = nullptr;
    bool isPressed_ = false;
};

} // namespace gloam

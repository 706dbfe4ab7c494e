#pragma once

#include "editor/tools/tool.h"
#include "effects/document/arranging.h"

namespace gloam {

/// Stamps a preset.
class PresetTool : public Tool {
    Q_OBJECT

public:
    PresetTool(const ToolContext& context, Kinds kinds) : Tool(context), kinds_(kinds) {}

    /// False, after telling the user, if it cannot be read.
    bool load(QWidget* window, const QString& path);

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool doubleClick(const Pointer&) override { return true; }
    bool cancel() override;
    QString hint() const override;

Q_SIGNALS:
    /// What was placed plays only once, and is seen best at the first of these frames.
    void placedOneShot(int showcase, int end);

private:
    Kinds kinds_;
    Scene preset_;
    QString name_;
    /// With the preset at (0, 0), while the button is down.
    std::optional<EditResult> placed_;
};

} // namespace gloam

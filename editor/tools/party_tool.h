#pragma once

#include "editor/tools/tool.h"

namespace gloam {

/// Places the party's members where they stand before their first jump.
class PartyTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    bool prepare(QWidget* window) override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool prepareMenu(const Pointer& pointer) override;
    bool cancel() override;
    void draw(Overlay& overlay) override;
    QString hint() const override;

private:
    std::optional<size_t> memberAt(Vec2 point) const;
    size_t nextMember() const;

    std::optional<size_t> dragged_;
};

} // namespace gloam

#pragma once

#include "editor/tools/tool.h"
#include "effects/jumps/walk.h"

#include <QElapsedTimer>
#include <QTimer>

namespace gloam {

/// Lets the user steer the party through the scene, as a player would. It changes nothing in the document.
class WalkTool : public Tool {
    Q_OBJECT

public:
    explicit WalkTool(const ToolContext& context);

    bool prepare(QWidget* window) override;
    void putAway() override;
    void press(const Pointer& pointer) override { startAt(pointer.scene); }
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override { held_.insert(event.key()); }
    void keyReleased(int key) override;
    void draw(Overlay& overlay) override;
    QString hint() const override;

    bool hasControl() const { return walk_ && walk_->hasControl(); }

Q_SIGNALS:
    /// For the camera to follow.
    void leaderMoved(gloam::Vec2 place);

private:
    Vec2 defaultStart() const;
    void startAt(Vec2 place);
    void tick();
    void show();

    std::optional<Walk> walk_;
    QSet<int> held_;
    QTimer timer_;
    QElapsedTimer clock_;
    qint64 framesWalked_ = 0;
};

} // namespace gloam

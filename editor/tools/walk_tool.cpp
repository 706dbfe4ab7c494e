#include "editor/tools/walk_tool.h"

#include "effects/scene/jump_problems.h"

namespace gloam {
namespace {

Vec2 directionOfKey(int key) {
    switch (key) {
    case Qt::Key_A: return {-1, 0};
    case Qt::Key_D: return {1, 0};
    case Qt::Key_W: return {0, -1};
    case Qt::Key_S: return {0, 1};
    default: return arrowDirection(key);
    }
}

} // namespace

WalkTool::WalkTool(const ToolContext& context) : Tool(context) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(4);
    connect(&timer_, &QTimer::timeout, this, &WalkTool::tick);
}

bool WalkTool::prepare(QWidget*) {
    startAt(defaultStart());
    return true;
}

/// Where the user has placed the leader, or else a short walk before the selected launcher or the first.
Vec2 WalkTool::defaultStart() const {
    const Settings& settings = document().scene().settings();
    if (settings.member(0).isPlaced)
        return settings.member(0).position;
    std::vector<Launcher> launchers = document().animator().course().launchers;
    std::ranges::stable_partition(
        launchers, [&](const Launcher& launcher) { return document().selection().contains(launcher.id); });
    if (launchers.empty())
        return settings.bounds().nearestTo(context().camera.visibleArea().center());
    const Launcher& launcher = launchers.front();
    const double runUp = boundsOf(launcher.area).longestSide() + settings.spacing;
    return settings.bounds().nearestTo(launcher.position -
                                       normalized(launcher.landing.position - launcher.position) * runUp);
}

void WalkTool::startAt(Vec2 place) {
    walk_.emplace(place, document().scene().settings().members.items.size());
    framesWalked_ = 0;
    clock_.start();
    timer_.start();
    show();
}

void WalkTool::putAway() {
    timer_.stop();
    walk_.reset();
    held_.clear();
    show();
}

bool WalkTool::wantsKey(const QKeyEvent& event) const {
    return directionOfKey(event.key()) != Vec2() &&
           !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

void WalkTool::keyReleased(int key) {
    if (key == Qt::Key_unknown)
        held_.clear();
    held_.remove(key);
}

void WalkTool::tick() {
    const Scene& scene = document().scene();
    const qint64 due = clock_.elapsed() * scene.settings().fps / 1000;
    const qint64 steps =
        std::min<qint64>(due - std::exchange(framesWalked_, due), 8); // After a long pause it does not race.
    if (steps <= 0)
        return;

    Vec2 steering;
    for (const int key : std::as_const(held_))
        steering = steering + directionOfKey(key);
    const Course course = document().animator().course();
    const Routine routine = scene.settings().routine();
    const auto clearance = [&](Vec2 point) {
        return scene.settings().bounds().contains(point)
                   ? clearanceAt(scene, document().frame(), point, Walk::bodyRadius)
                   : 0;
    };
    const Vec2 before = walk_->party().front().place.ground;
    const bool hadControl = walk_->hasControl();
    for (qint64 i = 0; i < steps; ++i)
        walk_->step(steering, {course, routine, clearance});
    show();
    if (walk_->party().front().place.ground != before)
        Q_EMIT leaderMoved(walk_->party().front().place.ground);
    if (walk_->hasControl() != hadControl)
        Q_EMIT changed();
}

void WalkTool::show() {
    Moment moment = document().moment();
    moment.liveParty = walk_ ? walk_->party() : std::vector<ActorPose>();
    document().setMoment(moment);
}

void WalkTool::draw(Overlay& overlay) {
    if (walk_ && !walk_->hasControl())
        overlay.path(context().camera.visibleArea().grown(-context().camera.sceneLength(2)).corners(), true,
                     overlayColor::problem.withAlpha(200), 4);
}

QString WalkTool::hint() const {
    return hasControl() ? tr("Walk with the arrow keys or WASD. A click starts again from there. Esc stops.")
                        : tr("No control until the leader has landed.");
}

} // namespace gloam

#include "editor/viewport/jump_marks.h"

#include "effects/scene/jump_problems.h"

namespace gloam {
namespace {

constexpr Color caughtColor = Color::rgb(0x8fd0ff);

Ring drawnPath(const Flight& flight, int from, int to) {
    Ring path;
    for (int frame = from; frame <= to; ++frame)
        path.push_back(flight.at(frame).drawn());
    return path;
}

void drawArc(Overlay& overlay, const Flight& flight, std::uint8_t alpha) {
    const int caught = flight.catches.empty() ? flight.landFrame() : flight.catches.front().frame;
    overlay.path(drawnPath(flight, flight.launchFrame, caught), false, overlayColor::jump.withAlpha(alpha));
    overlay.path(drawnPath(flight, caught, flight.landFrame()), false, caughtColor.withAlpha(alpha));
}

void drawInFull(Overlay& overlay, const Cutscene& cutscene, const Flight& uncaught) {
    const Flight& leader = cutscene.flights.front();
    for (const Flight& follower : std::span(cutscene.flights).subspan(1))
        drawArc(overlay, follower, 110);
    Ring ground;
    std::ranges::transform(leader.poses, std::back_inserter(ground), &JumpPose::ground);
    overlay.path(ground, false, overlayColor::halo); // What zones actually touch.
    if (!leader.catches.empty()) {
        const Ring missed = drawnPath(uncaught, leader.catches.front().frame, uncaught.landFrame());
        overlay.path(missed, false, overlayColor::handle.withAlpha(90));
    }

    drawArc(overlay, leader, 255);
    for (const JumpPose& pose : leader.poses)
        overlay.knob(pose.drawn(), Overlay::Knob::Tick, overlayColor::handle);
    for (const Flight::Catch& caught : leader.catches) {
        const JumpPose pose = leader.at(caught.frame);
        overlay.line(pose.ground, pose.drawn(), caughtColor.withAlpha(150));
        overlay.knob(pose.drawn(), Overlay::Knob::Round, caughtColor);
    }
}

bool involves(const IdSet& ids, const Launcher& launcher, const Cutscene& cutscene) {
    return ids.contains(launcher.id) || ids.contains(launcher.landing.marker) ||
           std::ranges::any_of(cutscene.flights, [&](const Flight& flight) {
               return ids.contains(flight.marker) || std::ranges::any_of(flight.catches, [&](const Flight::Catch& one) {
                          return ids.contains(one.deflector);
                      });
           });
}

} // namespace

void drawJumpMarks(Overlay& overlay, const Document& document, bool showAll) {
    const Course course = document.animator().course();
    const Settings& settings = document.scene().settings();
    const Rect visible = overlay.camera().visibleArea();
    for (const Launcher& launcher : course.launchers) {
        if (!Rect::between(launcher.position, launcher.landing.position)
                 .intersects(visible.grown(visible.longestSide() / 2)))
            continue;
        const Cutscene cutscene =
            planCutscene(launcher, settings.memberStarts(), settings.routine(), course.deflectors);
        const Flight& leader = cutscene.flights.front();
        if (involves(document.selection(), launcher, cutscene))
            drawInFull(overlay, cutscene,
                       fly(leader.poses.front().ground, 0, launcher.landing, settings.routine().jump, {}));
        else if (showAll)
            drawArc(overlay, leader, 170);
        else
            continue;
        for (const JumpProblem& found : problemsOf(cutscene, document.scene(), document.frame()))
            overlay.flag(found.place);
    }
}

} // namespace gloam

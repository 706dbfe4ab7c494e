#include "effects/jumps/cutscene.h"

namespace gloam {
namespace {

/// Rightward where there is no way to go.
Vec2 headingOf(Vec2 from, Vec2 to) {
    return from == to ? Vec2{1, 0} : normalized(to - from);
}

ActorPose walking(const ActorPose& standing, Vec2 to, int step, int steps) {
    const Vec2 from = standing.place.ground;
    if (step <= 0 || from == to)
        return standing;
    if (step >= steps)
        return {{to}, standing.facesLeft};
    return {{lerp(from, to, double(step) / steps)}, to.x < from.x, step};
}

} // namespace

int Cutscene::endFrame() const {
    return std::max(controlFrame, std::ranges::max(inLineFrames));
}

Cutscene::Phase Cutscene::phaseOf(size_t member, int frame) const {
    const Flight& flight = flights[member];
    if (frame < flight.launchFrame)
        return Phase::Waiting;
    if (frame < flight.landFrame())
        return !flight.catches.empty() && frame >= flight.catches.front().frame ? Phase::Caught : Phase::InAir;
    return frame < inLineFrames[member] ? Phase::Landed : Phase::InLine;
}

ActorPose Cutscene::poseOf(size_t member, int frame) const {
    return walking(poseIn(flights[member], frame), line[member], frame - lastLanding,
                   inLineFrames[member] - lastLanding);
}

Cutscene planCutscene(const Launcher& launcher, std::span<const std::optional<Vec2>> starts, const Routine& routine,
                      std::span<const Deflector> deflectors) {
    Cutscene cutscene{.launcher = launcher.id};
    const Vec2 forward = headingOf(launcher.position, launcher.landing.position);
    for (int member = 0; const std::optional<Vec2>& start : starts) {
        const Vec2 from = start.value_or(launcher.position - forward * (member * routine.spacing));
        cutscene.flights.push_back(fly(from, member++ * routine.stagger, launcher.landing, routine.jump, deflectors));
        cutscene.lastLanding = std::max(cutscene.lastLanding, cutscene.flights.back().landFrame());
    }

    const Flight& leader = cutscene.flights.front();
    cutscene.controlFrame = leader.landFrame() + routine.landingFrames;
    const Vec2 head = leader.poses.back().ground;
    const Vec2 arriving = headingOf(leader.at(leader.landFrame() - 1).ground, head);
    for (int member = 0; const Flight& flight : cutscene.flights) {
        const Vec2 place = cutscene.line.emplace_back(head - arriving * (member++ * routine.spacing));
        const double steps = std::ceil(distance(flight.poses.back().ground, place) / routine.walkSpeed);
        cutscene.inLineFrames.push_back(cutscene.lastLanding + int(std::min(steps, 1e6)));
    }
    return cutscene;
}

std::vector<ActorPose> partyAt(std::span<const Performance> performances, int frame) {
    if (performances.empty())
        return {};
    const auto next = std::ranges::upper_bound(performances.subspan(1), frame, {}, &Performance::startFrame);
    const auto& [start, cutscene] = next[-1];
    const int end = start + cutscene.endFrame();

    std::vector<ActorPose> party;
    for (size_t member = 0; member < cutscene.flights.size(); ++member) {
        party.push_back(cutscene.poseOf(member, frame - start));
        if (next != performances.end())
            party.back() = walking(party.back(), next->cutscene.flights[member].poses.front().ground, frame - end,
                                   next->startFrame - end);
    }
    return party;
}

} // namespace gloam

#include "effects/jumps/walk.h"

namespace gloam {
namespace {

void walkTo(ActorPose& actor, Vec2 place) {
    const Vec2 step = place - actor.place.ground;
    actor = {{place}, step.x == 0 ? actor.facesLeft : step.x < 0, step == Vec2() ? 0 : actor.strides + 1};
}

} // namespace

Walk::Walk(Vec2 start, size_t members) : party_(members, {{start}}), flights_(members), footsteps_{start} {}

void Walk::step(Vec2 steering, const World& world) {
    const bool couldSteer = hasControl();
    const Vec2 before = party_.front().place.ground;
    ++frame_;
    for (size_t member = 0; member < party_.size(); ++member) {
        std::deque<Flight>& flights = flights_[member];
        if (flights.empty())
            continue;
        party_[member] = poseIn(flights.front(), frame_);
        if (frame_ >= flights.front().landFrame())
            flights.pop_front();
    }

    if (couldSteer)
        steer(steering, world);
    if (frame_ > lastLanding_)
        trail(world.routine);
    // In the air the leader steps on nothing, but does leave what it stood on.
    launchIfSteppedOn(couldSteer ? before : party_.front().place.ground, world);
}

void Walk::steer(Vec2 steering, const World& world) {
    // In steps too short to pass through a wall, and sliding along one that is met at an angle.
    const int steps = int(std::ceil(world.routine.walkSpeed / (bodyRadius / 2)));
    const Vec2 stride = normalized(steering) * (world.routine.walkSpeed / steps);
    Vec2 place = party_.front().place.ground;
    for (int i = 0; i < steps && stride != Vec2(); ++i) {
        const double least =
            std::min(bodyRadius, world.clearance(place)); // A leader that starts too close can still leave.
        for (const double turn : {0.0, 45.0, -45.0})
            if (const Vec2 next = place + Affine::rotation(turn).mapVector(stride) * directionOf(turn).x;
                world.clearance(next) >= least - 1e-9) {
                place = next;
                break;
            }
    }
    walkTo(party_.front(), place);
    if (place != footsteps_.front())
        footsteps_.push_front(place);
}

void Walk::trail(const Routine& routine) {
    size_t step = 0;
    double walked = 0; // From the leader back to footsteps_[step].
    for (size_t member = 1; member < party_.size(); ++member) {
        const double behind = double(member) * routine.spacing;
        while (step + 1 < footsteps_.size() && walked + distance(footsteps_[step], footsteps_[step + 1]) <= behind) {
            walked += distance(footsteps_[step], footsteps_[step + 1]);
            ++step;
        }
        Vec2 place = footsteps_[step];
        if (step + 1 < footsteps_.size())
            place = place + normalized(footsteps_[step + 1] - place) * (behind - walked);

        // One that has fallen behind runs to catch up.
        const Vec2 gap = place - party_[member].place.ground;
        const double longest = 1.5 * routine.walkSpeed;
        walkTo(party_[member],
               length(gap) <= longest ? place : party_[member].place.ground + normalized(gap) * longest);
    }
    footsteps_.resize(std::min(footsteps_.size(), step + 2));
}

void Walk::launchIfSteppedOn(Vec2 before, const World& world) {
    const Vec2 place = party_.front().place.ground;
    for (const Launcher& launcher : world.course.launchers) {
        if (!firstContact(launcher.area, before, place)) {
            disarmed_.remove(launcher.id);
        } else if (hasControl() && !disarmed_.contains(launcher.id)) {
            disarmed_.insert(launcher.id);
            launch(launcher, world);
        }
    }
}

void Walk::launch(const Launcher& launcher, const World& world) {
    for (size_t member = 0; member < party_.size(); ++member) {
        // One that is still in the air from the last jump finishes that first.
        std::deque<Flight>& flights = flights_[member];
        const Vec2 from = flights.empty() ? party_[member].place.ground : flights.back().poses.back().ground;
        const int frame =
            std::max(frame_ + int(member) * world.routine.stagger, flights.empty() ? 0 : flights.back().landFrame());
        flights.push_back(fly(from, frame, launcher.landing, world.routine.jump, world.course.deflectors));
        lastLanding_ = std::max(lastLanding_, flights.back().landFrame());
    }
    const Flight& leader = flights_.front().back();
    controlFrame_ = leader.landFrame() + world.routine.landingFrames;
    footsteps_ = {leader.poses.back().ground};
}

} // namespace gloam

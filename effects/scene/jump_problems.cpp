#include "effects/scene/jump_problems.h"

namespace gloam {

std::vector<JumpProblem> problemsOf(const Cutscene& cutscene, const Scene& scene, const Frame& frame) {
    std::vector<JumpProblem> found;
    const auto warn = [&](const Id& object, const QString& message, Vec2 place) {
        const Problem problem{.object = object, .message = message};
        if (std::ranges::count(found, problem, &JumpProblem::problem) == 0)
            found.push_back({problem, place});
    };
    const auto labelOf = [&](const Id& id) { return scene.find(id)->label(); };

    const std::vector<Flight>& flights = cutscene.flights;
    for (const Flight& flight : flights) {
        const Vec2 landing = flight.poses.back().ground;
        if (clearanceAt(scene, frame, landing, 1) == 0)
            warn(cutscene.launcher, Text::tr("its jump lands inside a caster, at %1").arg(labelOf(flight.marker)),
                 landing);
        if (flight.marker != flights.front().marker)
            warn(cutscene.launcher,
                 Text::tr("the party lands apart: at %1 and at %2")
                     .arg(labelOf(flights.front().marker), labelOf(flight.marker)),
                 landing);

        for (const Flight::Catch& caught : flight.catches) {
            const auto missed = std::ranges::count_if(flights, [&](const Flight& other) {
                return std::ranges::count(other.catches, caught.deflector, &Flight::Catch::deflector) == 0;
            });
            if (missed > 0)
                warn(caught.deflector,
                     Text::tr("it misses %1 of the %2 members who jump from %3")
                         .arg(QString::number(missed), QString::number(flights.size()), labelOf(cutscene.launcher)),
                     flight.at(caught.frame).ground);
        }
    }
    return found;
}

double clearanceAt(const Scene& scene, const Frame& frame, Vec2 point, double reach) {
    double clearance = reach;
    frame.forEachIn(Part::Occluders, Rect::around(point, reach), [&](const FrameItem& item) {
        const Object* object = scene.find(item.id);
        for (const Object* outer = object; outer; outer = scene.parentOf(*outer))
            if (memberIndexOf(outer->follow))
                return;
        for (size_t i = 0; object && i < item.occluders.size(); ++i)
            if (item.occluders[i].material.height > 0)
                clearance = std::min(clearance, item.occluders[i].distanceTo(point));
    });
    return clearance;
}

} // namespace gloam

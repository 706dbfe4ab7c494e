#include "effects/export/flipbook_plan.h"

#include "effects/scene/animator.h"
#include "effects/scene/hierarchy.h"

namespace gloam {
namespace {

constexpr double tolerance = 0.1;

/// What changes with time and shows in the flipbook, in file order.
std::vector<const Object*> castOf(const Scene& scene, const Animator& animator, const FlipbookOptions& options) {
    IdSet chosen;
    IdSet carriers;
    for (const Id& id : options.objects)
        for (const Object* object = id.isEmpty() ? nullptr : scene.find(id); object; object = scene.parentOf(*object))
            (object->id == id ? chosen : carriers).insert(object->id);
    const bool isLight = options.content == FlipbookOptions::Content::Light;
    const bool isPicture = options.content == FlipbookOptions::Content::Picture;

    std::vector<const Object*> cast;
    std::vector<const Object*> zones;
    Hierarchy(scene).forEachDescendant({}, [&](const Id& id) {
        const Object& object = *scene.find(id);
        const Family family = object.kind->family;
        const bool shows = family == Family::Effect  ? isPicture
                           : family == Family::Light ? isLight || (isPicture && chosen.isEmpty())
                                                     : true;
        if (family == Family::Jump)
            zones.push_back(&object);
        else if (animator.animated().contains(id) && shows && scene.isShown(object) &&
                 (chosen.isEmpty() || carriers.contains(id) || scene.isWithin(object, chosen)))
            cast.push_back(&object);
    });
    if (std::ranges::any_of(cast, [](const Object* object) { return object->kind->field("wind"); }))
        cast.insert(cast.end(), zones.begin(), zones.end());
    if (chosen.isEmpty())
        cast.push_back(&scene.settings());
    return cast;
}

Clock clockFor(const Scene& scene, int first, int frames) {
    return {first, scene.settings().fps, {first, frames}};
}

std::vector<Pace> pacesOf(const Object& object, const Clock& clock) {
    const bool moves = object.kind->loopFrames(object) || object.kind->family == Family::Jump;
    return moves ? object.kind->timing(object, clock).paces : std::vector<Pace>();
}

/// The shortest from `least` on that changes no speed by much; failing that, the best for its length.
int loopThatSuits(std::span<const Object* const> cast, const Scene& scene, int first, int least) {
    constexpr double costPerSecond = 0.04;
    const int fps = scene.settings().fps;
    std::pair best(Rect::infinity, least);
    for (int frames = least;
         frames <= std::max(least, 8 * fps) && tolerance + costPerSecond * frames / fps < best.first; ++frames) {
        double worst = tolerance;
        for (const Object* object : cast)
            for (const Pace& pace : pacesOf(*object, clockFor(scene, first, frames)))
                worst = std::max(worst, std::abs(pace.factor - 1));
        best = std::min(best, {(worst > tolerance ? 0.2 : 0) + worst + costPerSecond * frames / fps, frames});
    }
    return best.second;
}

void addLoopNotes(const Object& object, const Scene& scene, const Clock& clock, FlipbookPlan& plan) {
    const auto note = [&](const QString& message) { plan.notes.push_back({.object = object.id, .message = message}); };
    const int first = clock.repetition.first;
    const int next = first + plan.count;
    for (const Pace& pace : pacesOf(object, clock))
        if (std::abs(pace.factor - 1) > tolerance)
            note(Text::tr("to close in %1 frames, the speed of its %2 is %3% of what it was")
                     .arg(toText(plan.count), pace.what, toText(std::round(100 * pace.factor))));
    for (const Track& track : object.tracks)
        if (track.at(first) != track.at(next))
            note(Text::tr("the keys of its %1 do not close: frames %2 and %3 differ")
                     .arg(track.field->label.toLower(), toText(first), toText(next)));
    if (const std::optional<int> end = endOf(object, scene); end && *end > next)
        note(Text::tr("it plays once, until frame %1, so the loop cuts it short").arg(*end));
}

} // namespace

FlipbookPlan planFlipbook(const Scene& scene, const FlipbookOptions& options) {
    Animator animator;
    animator.update(scene, {options.frame});
    const std::vector<const Object*> cast = castOf(scene, animator, options);
    const int fps = scene.settings().fps;

    int lastKey = 0;
    int lastEvent = 0;
    double shortestLoop = 0;
    bool hasOneShot = false;
    bool goesOn = false;
    for (const Object* object : cast) {
        for (const Track& track : object->tracks)
            lastKey = std::max(lastKey, track.field->holds<Trigger>() ? 0 : track.keys.back().frame);
        const std::optional<int> end = endOf(*object, scene);
        lastEvent = std::max({lastEvent, object->firstFrame, object->lastFrame, end.value_or(0)});
        hasOneShot = hasOneShot || end;
        if (object->kind->loopFrames(*object) && !end) {
            goesOn = true;
            shortestLoop =
                std::max(shortestLoop, object->kind->timing(*object, clockFor(scene, options.frame, 0)).shortestLoop);
        }
    }
    for (const auto& [start, cutscene] : animator.performances())
        lastEvent = std::max(lastEvent, options.objects.empty() ? start + cutscene.endFrame() : 0);

    FlipbookPlan plan{.loops = options.loop && (goesOn || !hasOneShot)};
    const int played = std::max(lastKey, lastEvent) - options.frame;
    if (!plan.loops || !goesOn)
        plan.proposed = std::max(goesOn ? 2 * fps : 1, played + (plan.loops && lastKey >= lastEvent ? 0 : 1));
    else if (lastKey > options.frame && lastKey >= lastEvent)
        plan.proposed = played;
    else
        plan.proposed =
            loopThatSuits(cast, scene, options.frame,
                          std::max({played + 1, (fps + 1) / 2, int(std::ceil(std::min(shortestLoop, 6.0 * fps)))}));
    plan.proposed = std::min(plan.proposed, limits::flipbookFrames);
    plan.count = options.frames > 0 ? options.frames : plan.proposed;
    for (const Object* object : plan.loops ? cast : std::vector<const Object*>())
        addLoopNotes(*object, scene, clockFor(scene, options.frame, plan.count), plan);
    return plan;
}

} // namespace gloam

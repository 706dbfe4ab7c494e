#include "effects/scene/animator.h"

namespace gloam {
namespace {

bool isDirected(const Object& object) {
    return !object.tracks.isEmpty() || !object.follow.isEmpty() || object.firstFrame > 0 || object.lastFrame >= 0;
}

/// Of one object, at two moments.
bool isSamePose(const Object& a, const Object& b) {
    return (a.pose->frame == b.pose->frame || !a.kind->loopFrames(a)) && a.position == b.position &&
           a.pose->followed == b.pose->followed && a.pose->isInRange == b.pose->isInRange &&
           std::ranges::all_of(a.tracks,
                               [&](const Track& track) { return track.field->get(a) == track.field->get(b); });
}

void setMembership(IdSet& ids, const Id& id, bool isMember) {
    if (isMember)
        ids.insert(id);
    else if (!ids.isEmpty())
        ids.remove(id);
}

} // namespace

const Stage& Animator::update(const Scene& scene, const Moment& moment) {
    const Scene before = source_;
    if (!scene.isSameAs(source_) || moment.audition != audition_) {
        index(scene);
        plan(moment.audition);
    }

    Stage stage{keyedAt(moment.frame),
                moment.liveParty.empty() ? partyAt(performances_, moment.frame) : moment.liveParty, scene, moment};
    const std::vector<std::optional<Vec2>> starts = scene.settings().memberStarts();
    if (stage.party.empty())
        for (size_t i = 0; starts.front() && i < starts.size(); ++i)
            stage.party.push_back(
                {{starts[i].value_or(*starts.front() - Vec2{double(i) * scene.settings().spacing, 0})}});
    stage.party.resize(std::min(stage.party.size(), starts.size()));
    follow(stage.scene, stage.party);
    keepUnchanged(stage.scene, before);
    return stage_ = std::move(stage);
}

void Animator::index(const Scene& scene) {
    Scene::forEachDifference(source_, scene, [&](const ObjectPtr& old, const ObjectPtr& now) {
        const Id& id = (now ? now : old)->id;
        setMembership(animated_, id,
                      now && (isDirected(*now) || (scope_ == Scope::Everything && now->kind->loopFrames(*now))));
        setMembership(onCourse_, id, now && now->kind->addToCourse);
    });
    setMembership(animated_, {}, isDirected(scene.settings()));
    source_ = scene;
}

Scene Animator::keyedAt(int frame) const {
    Scene scene = source_;
    for (const Id& id : animated_)
        scene.modify(id, [&](Object& object) {
            for (const Track& track : object.tracks)
                track.field->set(object, track.at(frame));
            object.pose = {.frame = frame,
                           .isInRange =
                               frame >= object.firstFrame && (object.lastFrame < 0 || frame <= object.lastFrame)};
        });
    return scene;
}

void Animator::follow(Scene& scene, std::span<const ActorPose> party) const {
    IdSet settled;
    const std::function<void(const Id&)> settle = [&](const Id& id) {
        if (id.isEmpty() || settled.contains(id))
            return;
        settled.insert(id);
        const Id parent = scene.find(id)->parent;
        const Id target = scene.find(id)->follow;
        settle(parent);

        Vec2 place;
        if (const std::optional<size_t> member = memberIndexOf(target); member && *member < party.size()) {
            place = party[*member].place.drawn();
        } else if (!target.isEmpty() && scene.find(target) && !followsInACircle(scene, *scene.find(id))) {
            settle(target);
            place = scene.transformOf(target).origin;
        } else {
            return;
        }
        scene.modify(id, [&](Object& object) {
            object.position = scene.transformOf(parent).inverted().map(place + object.followOffset);
            object.pose->followed = {place, object.position};
        });
    };
    for (const Id& id : animated_)
        if (!scene.find(id)->follow.isEmpty())
            settle(id);
}

void Animator::keepUnchanged(Scene& scene, const Scene& sourceBefore) const {
    for (const Id& id : animated_)
        if (sourceBefore.find(id) == source_.find(id) && isSamePose(*scene.find(id), *stage_.scene.find(id)))
            scene.put(stage_.scene.share(id));
}

Course Animator::courseIn(const Scene& posed) const {
    std::vector<const Object*> objects;
    for (const Id& id : onCourse_)
        if (posed.isShown(*posed.find(id)))
            objects.push_back(posed.find(id));
    std::ranges::sort(objects,
                      [&](const Object* a, const Object* b) { return posed.drawOrderOf(*a) < posed.drawOrderOf(*b); });

    Course course;
    for (const Object* object : objects)
        object->kind->addToCourse(*object, posed, course);
    return course;
}

void Animator::plan(const std::optional<Cue>& audition) {
    audition_ = audition;
    std::vector<Cue> cues;
    if (audition)
        cues.push_back(*audition);
    for (const Id& id : audition ? IdSet() : onCourse_)
        for (const int frame : firingFrames(*source_.find(id)))
            cues.push_back({id, frame});
    std::ranges::sort(cues, {}, [](const Cue& cue) { return std::pair(cue.frame, cue.launcher.text()); });

    performances_.clear();
    std::vector<std::optional<Vec2>> starts = source_.settings().memberStarts();
    for (const Cue& cue : cues) {
        // A jump is aimed at where things are when it is fired.
        Scene posed = keyedAt(cue.frame);
        follow(posed, {});
        const Course course = courseIn(posed);
        const auto launcher = std::ranges::find(course.launchers, cue.launcher, &Launcher::id);
        if (launcher == course.launchers.end())
            continue;
        performances_.push_back(
            {cue.frame, planCutscene(*launcher, starts, source_.settings().routine(), course.deflectors)});
        std::ranges::fill(starts, std::nullopt);
    }
}

std::optional<Vec2> Stage::placeOf(const Id& id) const {
    if (const std::optional<size_t> member = memberIndexOf(id); member && *member < party.size())
        return party[*member].place.drawn();
    return !id.isEmpty() && scene.find(id) ? std::optional(scene.transformOf(id).origin) : std::nullopt;
}

Stage stageAt(const Scene& scene, int frame) {
    return Animator().update(scene, {frame});
}

std::vector<int> firingFrames(const Object& object) {
    std::vector<int> frames;
    for (const Track& track : object.tracks)
        if (track.field->holds<Trigger>())
            std::ranges::transform(track.keys, std::back_inserter(frames), &Key::frame);
    return frames;
}

bool followsInACircle(const Scene& scene, const Object& object) {
    constexpr qsizetype longestChain = 4 * limits::nesting;
    IdSet seen;
    std::vector pending{object.follow};
    while (!pending.empty() && seen.size() <= longestChain) {
        const Object* next =
            pending.back().isEmpty() || seen.contains(pending.back()) ? nullptr : scene.find(pending.back());
        pending.pop_back();
        if (!next)
            continue;
        if (next->id == object.id)
            return true;
        seen.insert(next->id);
        pending.insert(pending.end(), {next->parent, next->follow});
    }
    return !pending.empty();
}

} // namespace gloam

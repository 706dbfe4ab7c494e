#include "effects/document/keying.h"

#include "effects/document/edits.h"

namespace gloam {
namespace {

bool isSameObject(const Object& a, const Object& b) {
    return a.kind == b.kind && a.parent == b.parent && a.order == b.order && a.tracks == b.tracks &&
           std::ranges::all_of(a.kind->fields, [&](const Field& field) { return field.get(a) == field.get(b); });
}

/// Turns a move into a new offset, and gives the object back the position that following hid.
void unfollow(Object& object, const Object& stored, const Scene& edited) {
    const auto [target, position] = *object.pose->followed;
    if (object.follow != stored.follow)
        return; // It stays where it was last seen.
    if (object.position != position && object.parent == stored.parent) {
        const Vec2 anchor = edited.find(object.follow) ? edited.transformOf(object.follow).origin : target;
        setField(object, *object.kind->field("follow_offset"), tidied(edited.transformOf(object.id).origin - anchor));
    }
    const Track* track = object.tracks.find(*object.kind->field("position"));
    object.position = track ? std::get<Vec2>(track->at(object.pose->frame)) : stored.position;
}

void keyChanges(Object& object, const Object& stored, Keying keying) {
    // A change of group or of keys changes the values that are shown, but is not a change of value.
    const bool mayKey = object.parent == stored.parent && object.tracks == stored.tracks;
    for (const Field& field : object.kind->fields) {
        if (!field.keyable)
            continue;
        const Track* track = stored.tracks.find(field);
        const Value value = field.get(object);
        const Value shown = track && object.pose ? track->at(object.pose->frame) : field.get(stored);
        if (mayKey && value != shown && (track || keying.isAutomatic)) {
            if (!track) // So that it moves from where it was.
                object.tracks.set(field, 0, shown);
            object.tracks.set(field, keying.frame, value);
        }
        if (object.tracks.find(field))
            field.set(object, field.get(stored));
    }
}

ObjectPtr unposed(const ObjectPtr& edited, const ObjectPtr& stored, const Scene& editedScene, Keying keying) {
    const std::shared_ptr<Object> object = edited->copy();
    if (stored) {
        if (object->pose && object->pose->followed)
            unfollow(*object, *stored, editedScene);
        keyChanges(*object, *stored, keying);
    }
    object->pose.reset();
    return stored && isSameObject(*object, *stored) ? stored : object;
}

template <class Change>
Scene withEachKey(Scene scene, const Scene& source, std::span<const KeyRef> refs, const Change& change) {
    for (const KeyRef& ref : refs)
        if (const Key* key = findKey(source, ref); key && scene.find(ref.object))
            scene.modify(ref.object, [&](Object& object) { change(object.tracks, *ref.field, *key); });
    return scene;
}

} // namespace

Scene unposed(const Scene& edited, const Scene& stored, Keying keying) {
    Scene result = edited;
    bool hasChanged = false;
    const auto take = [&](const ObjectPtr& old, ObjectPtr now) {
        if (now && now != old && (now->pose || keying.isAutomatic)) {
            now = unposed(now, old, edited, keying);
            result.put(now);
        }
        hasChanged = hasChanged || now != old;
    };
    take(stored.share({}), edited.share({}));
    Scene::forEachDifference(stored, edited, take);
    return hasChanged ? result : stored;
}

Scene withKeysToggled(Scene scene, const IdSet& ids, std::string_view key, int frame) {
    std::vector<KeyRef> refs;
    for (const Id& id : ids)
        if (const Field* field = scene.find(id)->kind->field(key); field && field->keyable)
            refs.push_back({id, field, frame});
    if (std::ranges::all_of(refs, [&](const KeyRef& ref) { return findKey(scene, ref) != nullptr; }))
        return withoutKeys(scene, refs);
    for (const KeyRef& ref : refs)
        scene.modify(ref.object, [&](Object& object) {
            object.tracks.set(*ref.field, frame, ref.field->nearestAllowed(ref.field->get(object)));
        });
    return scene;
}

const Key* findKey(const Scene& scene, const KeyRef& ref) {
    const Object* object = scene.find(ref.object);
    const Track* track = object ? object->tracks.find(*ref.field) : nullptr;
    return track ? track->keyAt(ref.frame) : nullptr;
}

Scene withoutKeys(Scene scene, std::span<const KeyRef> refs) {
    return withEachKey(scene, scene, refs,
                       [](Tracks& tracks, const Field& field, const Key& key) { tracks.erase(field, key.frame); });
}

Scene withKeysFrom(Scene scene, const Scene& source, std::span<const KeyRef> refs, int offset) {
    return withEachKey(std::move(scene), source, refs, [&](Tracks& tracks, const Field& field, Key key) {
        key.frame = std::clamp(key.frame + offset, 0, limits::frames);
        tracks.put(field, std::move(key));
    });
}

Scene withEasing(Scene scene, std::span<const KeyRef> refs, Easing easing) {
    return withEachKey(scene, scene, refs, [&](Tracks& tracks, const Field& field, const Key& key) {
        tracks.put(field, {key.frame, key.value, easing});
    });
}

} // namespace gloam

#include "effects/document/edits.h"

#include "effects/core/error.h"
#include "effects/scene/evaluator.h"

#include <QRandomGenerator>

namespace gloam {
namespace {

void copyLook(const Object& model, Object& object) {
    for (const Field& field : object.kind->ownFields())
        // Particles have images and vectors that are part of their look.
        if (const bool isShape =
                field.holds<Vec2>() && (field.handle != Handle::None || object.kind->family != Family::Effect);
            !isShape && !field.holds<Ring>() && !field.holds<std::vector<Ring>>() && field.key != "image" &&
            !field.holds<Id>())
            field.set(object, field.get(model));
}

} // namespace

std::vector<Id> outermost(const Scene& scene, const IdSet& ids) {
    std::vector<Id> result;
    for (const Id& id : ids)
        if (const Object* parent = scene.parentOf(*scene.find(id)); !parent || !scene.isWithin(*parent, ids))
            result.push_back(id);
    return result;
}

std::vector<Id> movable(const Scene& scene, const IdSet& ids) {
    std::vector<Id> result = outermost(scene, ids);
    std::erase_if(result, [&](const Id& id) { return scene.isLocked(*scene.find(id)); });
    return result;
}

Scene withField(Scene scene, const IdSet& ids, std::string_view key, const ValueChange& change) {
    for (const Id& id : ids) {
        const Object* object = scene.find(id);
        const Field* field = object ? object->kind->field(key) : nullptr;
        if (!field)
            continue;
        const Value old = field->get(*object);
        if (Value value = field->nearestAllowed(change(old)); value != old)
            scene.modify(id, [&](Object& copy) { field->set(copy, std::move(value)); });
    }
    return scene;
}

void setField(Object& object, const Field& field, Value value) {
    field.set(object, field.nearestAllowed(std::move(value)));
}

QString numberedName(const Scene& scene, const QString& label) {
    int highest = 0;
    scene.forEach([&](const Object& object) {
        if (object.name.startsWith(label))
            highest = std::max(highest, int(QStringView(object.name).sliced(label.size()).toUShort()));
    });
    return label + ' ' + QString::number(highest + 1);
}

std::shared_ptr<Object> newObject(const Scene& scene, const Hierarchy& hierarchy, const Kind& kind,
                                  const IdSet& selection) {
    const std::shared_ptr<Object> object = kind.starter->copy();
    if (const Object* model = selection.size() == 1 ? scene.find(*selection.begin()) : nullptr;
        model && model->kind == &kind)
        copyLook(*model, *object);
    const std::span<const Hierarchy::Child> siblings = hierarchy.childrenOf({});
    object->id = Id::random();
    reseed(*object);
    object->order = siblings.empty() ? 0 : siblings.back().order + 1;
    object->name = numberedName(scene, kind.label);
    return object;
}

void reseed(Object& object) {
    if (const Field* seed = object.kind->field("seed"))
        seed->set(object, otherSeed(seed->get(object)));
}

Value otherSeed(const Value& seed) {
    constexpr int seeds = 10'000;
    return (std::get<int>(seed) + QRandomGenerator::global()->bounded(1, seeds)) % seeds;
}

Scene rerolled(Scene scene, const Hierarchy& hierarchy, const IdSet& ids) {
    IdSet all = ids;
    for (const Id& id : ids)
        hierarchy.forEachDescendant(id, [&](const Id& inner) { all.insert(inner); });
    return withField(std::move(scene), all, "seed", otherSeed);
}

Scene with(Scene scene, ObjectPtr object) {
    scene.put(std::move(object));
    return scene;
}

Scene without(Scene scene, const Hierarchy& hierarchy, const IdSet& ids) {
    for (const Id& id : ids) {
        scene.erase(id);
        hierarchy.forEachDescendant(id, [&](const Id& inner) { scene.erase(inner); });
    }
    return scene;
}

Scene transformed(Scene scene, std::span<const Id> ids, const Affine& delta, Keys keys) {
    if (delta == Affine())
        return scene;
    for (const Id& id : ids)
        scene.modify(id, [&](Object& object) {
            const Affine parent = scene.transformOf(object.parent);
            if (parent.determinant() != 0 && keys == Keys::Move)
                placeWithKeys(object, parent.inverted() * delta * parent);
            else if (parent.determinant() != 0)
                place(object, parent.inverted() * delta * parent * object.placement());
        });
    return scene;
}

void place(Object& object, const Affine& placement) {
    const Affine old = object.placement();
    object.position = Rect::around({}, limits::coordinate).nearestTo(tidied(placement.origin));
    if (distance(old.xAxis, placement.xAxis) + distance(old.yAxis, placement.yAxis) < tidyStep ||
        placement.determinant() == 0)
        return;

    // A mirror can be put down to either axis. The one that turns the object least is what the user did.
    const bool flipsMirror = (placement.determinant() < 0) != (old.determinant() < 0);
    const double sign = (object.scale.x < 0) != (flipsMirror && dot(placement.xAxis, old.xAxis) < 0) ? -1 : 1;
    const double width = sign * length(placement.xAxis);
    object.rotation = roundedTo(angleOf(placement.xAxis * sign), tidyStep);
    object.scale = Rect::around({}, limits::scale).nearestTo(tidied({width, placement.determinant() / width}));
}

void placeWithKeys(Object& object, const Affine& delta) {
    const double rotation = object.rotation;
    const Vec2 scale = object.scale;
    place(object, delta * object.placement());
    const auto ratio = [](double now, double before) { return before == 0 ? 1 : now / before; };
    for (const Track& track : Tracks(object.tracks))
        for (const Key& key : track.keys) {
            Value value = key.value;
            if (track.field->key == "position")
                value = tidied(delta.map(std::get<Vec2>(value)));
            else if (track.field->key == "rotation")
                value = std::get<double>(value) + object.rotation - rotation;
            else if (track.field->key == "scale")
                value = tidied(Affine::scaling({ratio(object.scale.x, scale.x), ratio(object.scale.y, scale.y)})
                                   .map(std::get<Vec2>(value)));
            object.tracks.set(*track.field, key.frame, track.field->nearestAllowed(value));
        }
}

Scene withImagePaths(Scene scene, const std::function<QString(const QString&)>& replacement) {
    QHash<QString, QString> replaced;
    for (const QString& path : scene.imagePaths())
        if (const QString other = replacement(path); other != path)
            replaced.insert(path, other);
    const auto update = [&](const Object& object) {
        bool isAffected = false;
        forEachImage(object, object.kind->fields,
                     [&](const QString& path) { isAffected = isAffected || replaced.contains(path); });
        if (isAffected)
            scene.modify(object.id, [&](Object& copy) {
                replaceImages(copy, copy.kind->fields, [&](const QString& path) { return replaced.value(path, path); });
            });
    };
    const Scene before = scene;
    update(before.settings());
    before.forEach(update);
    return scene;
}

std::vector<Ring> ringsOf(const Object& object, const Field& field) {
    if (field.holds<Ring>())
        return {std::get<Ring>(field.get(object))};
    return field.holds<std::vector<Ring>>() ? std::get<std::vector<Ring>>(field.get(object)) : std::vector<Ring>();
}

Scene withRings(Scene scene, const Id& id, const Field& field, const std::vector<Ring>& rings) {
    return withField(std::move(scene), {id}, field.key,
                     [&](const Value&) { return field.holds<Ring>() ? Value(rings.front()) : Value(rings); });
}

} // namespace gloam

#include "effects/scene/evaluator.h"

#include "effects/core/parallel.h"
#include "effects/scene/object_parts.h"

namespace gloam {
namespace {

bool isLinked(const Object& object) {
    return std::ranges::any_of(object.kind->ownFields(), [&](const Field& field) {
        return field.holds<Id>() && !std::get<Id>(field.get(object)).isEmpty();
    });
}

} // namespace

void Evaluator::update(const Stage& stage, const Progress& progress) {
    const Stage before = std::exchange(stage_, stage);
    const Settings& settings = scene().settings();
    const std::vector<ObjectChange> changes = Scene::differences(before.scene, scene());
    const bool clockDiffers = stage.moment.repetition != before.moment.repetition ||
                              settings.fps != before.scene.settings().fps || settings.bounds() != frame_.bounds;
    hierarchy_.update(changes);
    frame_.bounds = settings.bounds();
    frame_.style = settings.style();
    frame_.ambient = toLinear(settings.ambient);

    Objects stale;
    std::vector<Id> changedCasters;
    for (const ObjectChange& change : changes) {
        if (!change.after) {
            if (frame_.find(change.id())->hasOccluders())
                changedCasters.push_back(change.id());
            frame_.erase(change.id());
            continue;
        }
        stale.push_back(change.after.get());
        if (change.before)
            hierarchy_.forEachDescendant(change.id(), [&](const Id& id) { stale.push_back(scene().find(id)); });
    }
    const bool limitDiffers = countParticles(changes);
    for (auto effect = effects_.keyBegin(); effect != effects_.keyEnd(); ++effect)
        if (limitDiffers || isLinked(*scene().find(*effect)))
            stale.push_back(scene().find(*effect));
    if (clockDiffers)
        scene().forEach([&](const Object& object) {
            if (object.kind->loopFrames(object))
                stale.push_back(&object);
        });
    evaluateAll(std::move(stale), progress, std::move(changedCasters));

    if (IdSet alive = solo_; alive.removeIf([&](const Id& id) { return !scene().find(id); }) > 0)
        setSolo(alive);
    if (stage.party != before.party || &settings != &before.scene.settings())
        evaluateParty(before.party.size());
}

/// True if that takes the scene over the limit, or back under it.
bool Evaluator::countParticles(std::span<const ObjectChange> changes) {
    for (const ObjectChange& change : changes) {
        if (change.after && change.after->kind->family == Family::Effect)
            effects_[change.id()] = change.after->kind->timing(*change.after, stage_.clock()).particles;
        else if (!effects_.isEmpty())
            effects_.remove(change.id());
    }
    const double before = std::exchange(particles_, std::reduce(effects_.cbegin(), effects_.cend()));
    return std::max(before, particles_) > limits::particles;
}

void Evaluator::evaluateParty(size_t membersBefore) {
    if (wanted_ > Wanted::Art || !only_.isEmpty())
        return;
    const Settings& settings = scene().settings();
    for (size_t i = stage_.party.size(); i < membersBefore; ++i)
        frame_.erase(memberId(i));
    for (size_t i = 0; i < stage_.party.size(); ++i)
        frame_.put(evaluateMember(settings.member(i), i, stage_.party[i], settings.fps, *assets_));

    // On stage or not, a sprite that cannot be read is worth knowing of.
    const auto item = std::make_shared<FrameItem>();
    forEachImage(settings, settings.kind->fields, [&](const QString& path) { assets_->imageFor(*item, path); });
    frame_.put(item);
}

void Evaluator::reloadImage(const QString& path) {
    const QStringList stale = assets_->forget(path);
    evaluateWhere([&](const Object& object) {
        bool usesIt = false;
        forEachImage(object, object.kind->fields,
                     [&](const QString& used) { usesIt = usesIt || stale.contains(used); });
        return usesIt;
    });
    evaluateParty(0);
}

void Evaluator::setSolo(const IdSet& ids) {
    const QSet<Family> before = std::exchange(soloFamilies_, {});
    solo_ = ids;
    const auto addFamily = [&](const Id& id) { soloFamilies_.insert(scene().find(id)->kind->family); };
    for (const Id& id : ids) {
        addFamily(id);
        hierarchy_.forEachDescendant(id, addFamily);
    }
    evaluateWhere([&](const Object& object) {
        return before.contains(object.kind->family) || soloFamilies_.contains(object.kind->family);
    });
}

FrameItemPtr Evaluator::evaluate(const Object& object, const Progress& progress) const {
    const auto item = std::make_shared<FrameItem>();
    item->id = object.id;
    item->transform = scene().transformOf(object.id);
    item->order = scene().drawOrderOf(object);
    item->locked = scene().isLocked(object);
    for (const Object* ancestor = scene().parentOf(object); ancestor; ancestor = scene().parentOf(*ancestor))
        item->ancestors.push_back(ancestor->id);

    const Family family = object.kind->family;
    const bool isChosen = only_.isEmpty() || scene().isWithin(object, only_);
    if ((soloFamilies_.contains(family) && !scene().isWithin(object, solo_)) ||
        (!isChosen && family != Family::Caster) || (family == Family::Effect && wanted_ != Wanted::Everything))
        return item;
    const bool wantsPictures = isChosen && (wanted_ <= Wanted::Art || wanted_ == Wanted::BakedPicture);
    addParts(scene(), object,
             {*assets_, wantsPictures, wanted_ >= Wanted::BakedPicture, stage_.clock(), &stage_, past_.get(), &progress,
              particles_},
             *item);
    if (!isChosen)
        item->pictures.clear();
    if (wanted_ > Wanted::Art) {
        std::erase_if(item->lights, [](const Light& light) { return light.isLive; });
        if (std::erase_if(item->occluders, [](const Occluder& occluder) { return occluder.material.isLive; }) > 0)
            item->pictures.clear();
    }
    return item;
}

/// Effects come last, because particles meet the casters.
void Evaluator::evaluateAll(Objects objects, const Progress& progress, std::vector<Id> changedCasters) {
    const auto put = [&](const Objects& some, size_t grain) {
        std::vector<FrameItemPtr> items(some.size());
        parallelFor(some.size(), [&](size_t i) { items[i] = evaluate(*some[i], progress); }, grain);
        for (const FrameItemPtr& item : items) {
            if (!effects_.isEmpty() &&
                (item->hasOccluders() || (frame_.find(item->id) && frame_.find(item->id)->hasOccluders())))
                changedCasters.push_back(item->id);
            frame_.put(item);
        }
    };
    Objects effects;
    std::erase_if(objects, [&](const Object* object) {
        return object->kind->family == Family::Effect && effects.emplace_back(object);
    });
    put(objects, 16);

    if (effects_.isEmpty() || wanted_ != Wanted::Everything)
        past_ = std::make_shared<Past>(assets_);
    else
        for (const Id& id : past_->update(stage_, hierarchy_, frame_, changedCasters))
            effects.push_back(scene().find(id));
    // Each only once, since a simulation cannot run twice at a time.
    std::ranges::sort(effects);
    effects.erase(std::ranges::unique(effects).begin(), effects.end());
    put(effects, 1);
}

void Evaluator::evaluateWhere(const std::function<bool(const Object&)>& isStale) {
    Objects stale;
    scene().forEach([&](const Object& object) {
        if (isStale(object))
            stale.push_back(&object);
    });
    evaluateAll(std::move(stale), Progress());
}

Frame evaluate(const Stage& stage, Evaluator::Wanted wanted) {
    Evaluator evaluator(wanted);
    evaluator.update(stage);
    return evaluator.frame();
}

} // namespace gloam

#include "effects/import/rules.h"

#include "effects/core/error.h"
#include "effects/core/noise.h"
#include "effects/document/edits.h"
#include "effects/document/examples.h"
#include "effects/document/presets.h"
#include "effects/kinds/jumps/jump_pad.h"
#include "effects/kinds/lights/point_light.h"
#include "effects/kinds/registry.h"
#include "effects/scene/scene_file.h"

#include <QRegularExpression>

namespace gloam {
namespace {

/// What a rule makes, around (0, 0), parents first.
struct Pattern {
    QString key;
    std::vector<ObjectPtr> objects;
};

Pattern patternOf(const LevelRule& rule, FileStamps& files) {
    for (const Kind* kind : derivableKinds())
        if (rule.preset.path.isEmpty() && rule.becomes == QString::fromUtf8(kind->key))
            return {rule.becomes, {kind->starter}};
    const QString path = rule.preset.path.isEmpty() ? ":/presets/" + rule.becomes + ".gloam" : rule.preset.path;
    if (rule.preset.path.isEmpty() && !presetPaths().contains(path))
        throw Error(Text::tr("the rule for \"%1\" names \"%2\", which is neither a built-in preset nor point_light, "
                             "jump_pad or jump_marker")
                        .arg(rule.match, rule.becomes));
    if (!isBuiltIn(path))
        files.add(path);
    const Scene preset = underOneRoot(loadScene(path, allKinds()), titleOf(path));
    Pattern pattern{QFileInfo(path).completeBaseName()};
    Hierarchy(preset).forEachDescendant({}, [&](const Id& id) { pattern.objects.push_back(preset.share(id)); });
    return pattern;
}

/// What a name such as "obj_wallTorch2" says that it is, if anything.
QString meaningOf(QString name) {
    static const QRegularExpression wordBreak(R"(_|(?<=[a-z])(?=[A-Z0-9])|(?<=\d)(?=[A-Za-z]))");
    static const std::array<std::pair<QRegularExpression, const char*>, 6> meanings{{
        {QRegularExpression(R"(\b(wall)?torch(es)?\b)"), "torch"},
        {QRegularExpression(R"(\b(camp ?fire|bonfire|brazier)s?\b)"), "campfire"},
        {QRegularExpression(R"(\bcandles?\b)"), "candle"},
        {QRegularExpression(R"(\b(light|lamp|lantern)s?( \d+( d)?)*$)"), "point_light"},
        {QRegularExpression(R"(\bjump ?pads?\b)"), "jump_pad"},
        {QRegularExpression(R"(\b(jump|landing) ?markers?\b)"), "jump_marker"},
    }};
    name = name.replace(wordBreak, " ").toLower();
    const auto found = std::ranges::find_if(meanings, [&](const auto& one) { return name.contains(one.first); });
    return found == meanings.end() ? QString() : found->second;
}

int seedOf(const QString& text) {
    std::uint64_t bits = 0;
    for (const QChar letter : text)
        bits = mixed(bits + letter.unicode());
    return int(bits % 10'000);
}

LevelLink::Derived instanceOf(const Pattern& pattern, const LevelThing& thing, Vec2 offset, const Id& owner) {
    const Id root(owner.text() + '/' + thing.id);
    const auto renamed = [&](const Id& id) {
        const auto found = std::ranges::find(pattern.objects, id, &Object::id);
        return id.isEmpty() || found == pattern.objects.end() ? id
               : found == pattern.objects.begin()             ? root
                                                              : Id(root.text() + '/' + pattern.key + '/' + id.text());
    };
    LevelLink::Derived derived;
    for (const ObjectPtr& model : pattern.objects) {
        const std::shared_ptr<Object> object = model->copy();
        replaceLinks(*object, renamed);
        object->id = derived.empty() ? root : renamed(model->id);
        object->parent = derived.empty() ? owner : renamed(model->parent);
        if (const Field* seed = object->kind->field("seed"))
            seed->set(*object, seedOf(thing.id + model->id.text()));
        if (derived.empty()) {
            object->name = thing.name.isEmpty() ? thing.className : thing.name;
            placeWithKeys(*object, Affine::translation(thing.position + offset));
            if (object->kind == &jumpPadKind() && !thing.outline.empty())
                setField(*object, *object->kind->field("size"), tidied(boundsOf(thing.outline).size()));
        }
        derived.push_back(object);
    }
    return derived;
}

} // namespace

std::vector<ThingSort> sortsOfThings(const Level& level) {
    std::map<QString, ThingSort> sorts;
    const auto count = [&](const QString& name) {
        ++sorts.try_emplace(name.toCaseFolded(), ThingSort{name}).first->second.count;
    };
    // A name counts too where several objects share it, or where it is all that an object has.
    QHash<QString, int> uses;
    for (const LevelThing& thing : level.things)
        ++uses[thing.name.toCaseFolded()];
    for (const LevelThing& thing : level.things) {
        if (!thing.className.isEmpty())
            count(thing.className);
        if (!thing.name.isEmpty() && thing.name.compare(thing.className, Qt::CaseInsensitive) != 0 &&
            (thing.className.isEmpty() || uses[thing.name.toCaseFolded()] > 1 || !meaningOf(thing.name).isEmpty()))
            count(thing.name);
    }
    std::vector<ThingSort> all;
    for (const auto& [folded, sort] : sorts)
        all.push_back(sort);
    return all;
}

std::vector<const Kind*> derivableKinds() {
    return {&pointLightKind(), &jumpPadKind(), &jumpMarkerKind()};
}

LevelRule ruleOf(const QString& match, const QString& becomes) {
    LevelRule rule;
    rule.match = match;
    if (becomes.endsWith(".gloam", Qt::CaseInsensitive) && !isBuiltIn(becomes))
        rule.preset = {QFileInfo(becomes).absoluteFilePath()};
    else
        rule.becomes =
            isBuiltIn(becomes) ? QFileInfo(becomes).baseName() : becomes.trimmed().toLower().replace(' ', '_');
    return rule;
}

Records guessRules(const Level& level) {
    Records rules(LevelRule::type(), 0);
    for (const ThingSort& sort : sortsOfThings(level))
        if (const QString meaning = meaningOf(sort.name); !meaning.isEmpty())
            rules.items.push_back(std::make_shared<LevelRule>(ruleOf(sort.name, meaning)));
    return rules;
}

const LevelRule* ruleFor(const LevelThing& thing, const Records& rules) {
    for (const QStringView name : {QStringView(thing.name).trimmed(), QStringView(thing.className).trimmed()})
        for (const auto& record : rules.items)
            if (const auto& rule = static_cast<const LevelRule&>(*record);
                !name.isEmpty() && name.compare(QStringView(rule.match).trimmed(), Qt::CaseInsensitive) == 0)
                return rule.preset.path.isEmpty() && (rule.becomes.isEmpty() || rule.becomes == "nothing") ? nullptr
                                                                                                           : &rule;
    return nullptr;
}

void derive(LevelLink& link) {
    link.derived.clear();
    link.presetFiles = {};
    std::map<const LevelRule*, Pattern> patterns;
    size_t objects = 0;
    for (const LevelThing& thing : link.source->level().things) {
        const LevelRule* rule = ruleFor(thing, link.rules);
        if (!rule)
            continue;
        if (!patterns.contains(rule))
            patterns[rule] = patternOf(*rule, link.presetFiles);
        if (objects += patterns[rule].objects.size(); objects > limits::objects)
            throw Error(Text::tr("its rules would pass the limit of %1 objects").arg(limits::objects));
        link.derived.push_back(instanceOf(patterns[rule], thing, rule->offset, link.owner));
    }
}

} // namespace gloam

#include "tests/support/random_edits.h"

#include "effects/core/overloaded.h"
#include "effects/document/copying.h"
#include "effects/document/edits.h"
#include "effects/document/keying.h"
#include "effects/kinds/group.h"
#include "effects/kinds/level/linked_level.h"

#include <QTest>

namespace gloam::test {

Value RandomEditor::valueFor(const Field& field) {
    const auto number = [&] {
        return between(std::max(field.min, -60 * field.step), std::min(field.max, 400 * field.step));
    };
    const auto ring = [&] {
        Ring points(3 + below(5));
        for (Vec2& point : points)
            point = {between(-50, 50), between(-50, 50)};
        return points;
    };
    const std::array images{":/examples/crypt/art/pillar.png", ":/examples/crypt/art/barrel.png",
                            "/no such/圖 \"x\".png"};
    const std::array names{"", "Torch", "a \"quoted\" \\ name\n", "灯り", "<b>%1</b>"};
    return std::visit(
        Overloaded{
            [&](bool) -> Value { return below(2) == 0; },
            [&](int) -> Value { return field.choices.empty() ? int(number()) : int(below(field.choices.size())); },
            [&](double) -> Value { return number(); },
            [&](Vec2) -> Value {
                return field.unit == Unit::None ? Vec2{between(-2, 2), between(-2, 2)} : Vec2{number(), number()};
            },
            [&](Color) -> Value { return Color::rgb(random_()); },
            [&](const QString&) -> Value { return QString(names[below(names.size())]); },
            [&](const ImagePath&) -> Value { return ImagePath{images[below(images.size())]}; },
            [&](const Ring&) -> Value { return ring(); },
            [&](const std::vector<Ring>&) -> Value { return std::vector<Ring>(below(3), ring()); },
            [&](const Curve&) -> Value { return Curve{{{between(0, 1), number()}, {between(0, 1), number()}}}; },
            [&](const Id&) -> Value { return below(4) == 0 ? memberId(below(3)) : someIds().values().value(0); },
            [&](const std::vector<Id>&) -> Value { return std::vector<Id>{someIds().values().value(0, memberId(0))}; },
            [](Trigger) -> Value { return Trigger(); },
            [&](const QStringList&) -> Value { return QStringList{names[below(names.size())]}; },
            [&](const Records&) -> Value {
                Records members(field.key == "rules"       ? LevelRule::type()
                                : field.key == "overrides" ? LevelOverride::type()
                                                           : PartyMember::type(),
                                1 + below(4));
                for (const Field& inner : members.type->fields)
                    members.modify(below(members.items.size()),
                                   [&](Record& member) { inner.set(member, inner.nearestAllowed(valueFor(inner))); });
                return members;
            },
            [&](const Gradient&) -> Value { return Gradient{{{between(0, 1), Color::rgb(random_(), 90)}}}; },
        },
        field.blank);
}

std::vector<Id> RandomEditor::allIds() const {
    std::vector<Id> ids;
    document_.hierarchy().forEachDescendant({}, [&](const Id& id) { ids.push_back(id); });
    return ids;
}

IdSet RandomEditor::someIds() {
    const std::vector<Id> ids = allIds();
    IdSet some;
    for (size_t count = 1 + below(3); count > 0 && !ids.empty(); --count)
        some.insert(ids[below(ids.size())]);
    return some;
}

void RandomEditor::add() {
    // Each kind has its turn, so that none of their fields is left out.
    const Kind& kind = *kinds_[added_++ % kinds_.size()];
    const std::shared_ptr<Object> object = newObject(document_.scene(), document_.hierarchy(), kind);
    for (const Field& field : kind.fields)
        if (field.key == "position" || field.holds<Ring>() || field.key == "image")
            setField(*object, field, valueFor(field));
    document_.edit("Add", with(document_.scene(), object), IdSet{object->id});
}

void RandomEditor::changeField() {
    std::vector<Id> ids = allIds();
    ids.emplace_back();
    // Fields that have not had their turn go first.
    for (int attempt = 0;; ++attempt) {
        const Id& id = ids[below(ids.size())];
        const Kind& kind = *document_.scene().find(id)->kind;
        const Field& field = kind.fields[below(kind.fields.size())];
        const QString name = QString::fromUtf8(kind.key) + '.' + QString::fromUtf8(field.key);
        if (changedFields_.contains(name) && attempt < 2000)
            continue;
        const bool keys = field.holds<Trigger>() || (field.keyable && below(4) == 0);
        const Scene changed =
            keys ? withKeysToggled(document_.scene(), {id}, field.key, document_.moment().frame)
                 : withField(document_.scene(), {id}, field.key, [&](const Value&) { return valueFor(field); });
        if (!changed.isSameAs(document_.scene()))
            changedFields_.insert(name);
        document_.edit("Change", changed);
        return;
    }
}

void RandomEditor::rearrange() {
    const Scene scene = document_.scene();
    const Hierarchy& hierarchy = document_.hierarchy();
    const IdSet ids = someIds();
    const Id other = someIds().values().value(0);
    EditResult result{scene, ids};
    switch (below(9)) {
    case 0: result.scene = without(scene, hierarchy, ids); break;
    case 1: result = duplicated(scene, hierarchy, ids); break;
    case 2: result = pasted(scene, hierarchy, excerpt(scene, hierarchy, ids)); break;
    case 3: result = grouped(scene, hierarchy, ids); break;
    case 4: result = ungrouped(scene, hierarchy, ids); break;
    case 5: result.scene = restacked(scene, hierarchy, ids, Restack(below(4))); break;
    case 6: result.scene = movedInto(scene, hierarchy, ids, scene.find(other)->parent, other); break;
    case 7: result.scene = aligned(scene, hierarchy, document_.frame(), ids, int(below(2)), 0.5); break;
    default:
        const Vec2 offset{between(-40, 40), between(-40, 40)};
        result.scene = transformed(scene, movable(scene, ids),
                                   Affine::placement(offset, between(-20, 20), {between(0.8, 1.2), 1}));
    }
    document_.edit("Rearrange", result.scene, result.selection);
}

void RandomEditor::editOnce() {
    if (below(4) == 0) {
        document_.setMoment({int(below(40))});
        document_.setAutoKey(below(5) == 0);
    }
    const size_t choice = below(10);
    if (choice < 2)
        add();
    else if (choice < 7)
        changeField();
    else
        rearrange();
    settle(document_);
}

void settle(const Document& document) {
    while (document.isEvaluating())
        QTest::qWait(1);
}

void load(Document& document, const Scene& scene) {
    Evaluator evaluator;
    evaluator.update(stageAt(scene));
    document.reset(scene, evaluator);
}

} // namespace gloam::test

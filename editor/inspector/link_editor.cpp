#include "editor/inspector/link_editor.h"

#include "editor/inspector/choice_box.h"
#include "effects/document/document.h"

#include <QMenu>
#include <QPushButton>

namespace gloam {
namespace {

/// Nearest to the selection first, and only so many: a scene may have a million objects.
std::vector<Id> candidates(const Document& document, size_t most, const std::function<bool(const Kind&)>& accepts,
                           bool withSelected = false) {
    const Scene& scene = document.scene();
    const Vec2 here = scene.transformOf(document.selection().isEmpty() ? Id() : *document.selection().begin()).origin;
    std::vector<std::pair<double, Id>> found;
    document.hierarchy().forEachDescendant({}, [&](const Id& id) {
        if ((withSelected || !document.selection().contains(id)) && accepts(*scene.find(id)->kind))
            found.emplace_back(distance(scene.transformOf(id).origin, here), id);
    });
    std::ranges::stable_sort(found, {}, &std::pair<double, Id>::first);
    std::vector<Id> ids;
    for (size_t i = 0; i < std::min(most, found.size()); ++i)
        ids.push_back(found[i].second);
    return ids;
}

/// A light's list is of casters. The scene's own are of whatever can be seen.
class ObjectListEditor : public FieldEditor {
public:
    ObjectListEditor(const Field& field, const Document& document) : field_(field), document_(document) {
        button_->setMenu(new QMenu(button_));
        button_->menu()->setStyleSheet("QMenu { menu-scrollable: 1 }");
        button_->setStyleSheet("text-align: left; padding: 3px 6px");
        button_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        arrange({button_});
        connect(button_->menu(), &QMenu::aboutToShow, this, &ObjectListEditor::listCandidates);
    }

    void display(const FieldValues& values) override {
        chosen_ = std::get<std::vector<Id>>(values.first);
        std::erase_if(chosen_, [&](const Id& id) { return id.isEmpty() || !document_.scene().find(id); });
        QStringList names;
        std::ranges::transform(chosen_, std::back_inserter(names), [&](const Id& id) { return labelOf(id); });
        button_->setText(values.isMixed ? Text::tr("mixed") : names.isEmpty() ? field_.minLabel : names.join(", "));
    }

private:
    QString labelOf(const Id& id) const { return document_.scene().find(id)->label().replace("&", "&&"); }

    void listCandidates() {
        std::vector<Id> ids = chosen_;
        std::ranges::copy_if(candidates(
                                 document_, 200,
                                 [&](const Kind& kind) {
                                     return field_.section
                                                ? kind.family != Family::Jump
                                                : kind.family == Family::Caster || kind.family == Family::Container;
                                 },
                                 field_.section != nullptr),
                             std::back_inserter(ids),
                             [&](const Id& id) { return std::ranges::count(chosen_, id) == 0; });
        button_->menu()->clear();
        for (const Id& id : ids) {
            QAction* action = button_->menu()->addAction(labelOf(id));
            action->setCheckable(true);
            action->setChecked(std::ranges::count(chosen_, id) > 0);
            connect(action, &QAction::triggered, this, [this, id](bool isTicked) {
                Q_EMIT edited([=](const Value& old) {
                    auto list = std::get<std::vector<Id>>(old);
                    std::erase(list, id);
                    if (isTicked)
                        list.push_back(id);
                    return list;
                });
            });
        }
    }

    const Field& field_;
    const Document& document_;
    QPushButton* button_ = new QPushButton;
    std::vector<Id> chosen_;
};

class LinkEditor : public FieldEditor {
public:
    LinkEditor(const Field& field, const Document& document) : field_(field), document_(document) {
        arrange({box_});
        box_->beforePopup = [this] { listCandidates(); };
        connect(box_, &QComboBox::activated, this,
                [this] { Q_EMIT edited(setTo(Id(box_->currentData().toString()))); });
    }

    void display(const FieldValues& values) override {
        const Id& link = std::get<Id>(values.first);
        if (box_->view()->isVisible() ||
            (!values.isMixed && box_->currentData() == link.text() && box_->currentText() == labelOf(link)))
            return;
        box_->clear();
        add(link);
        box_->setCurrentIndex(values.isMixed ? -1 : 0);
    }

private:
    QString labelOf(const Id& id) const {
        if (const std::optional<size_t> member = memberIndexOf(id))
            return memberLabel(*member);
        const Object* object = document_.scene().find(id);
        return id.isEmpty() ? Text::tr("nothing") : object ? object->label() : Text::tr("missing: %1").arg(id.text());
    }

    void add(const Id& id) { box_->addItem(labelOf(id), id.text()); }

    void listCandidates() {
        const QVariant current = box_->currentData();
        const Scene& scene = document_.scene();
        box_->clear();
        add({});
        for (size_t member = 0; !field_.targetKind && member < scene.settings().members.items.size(); ++member)
            add(memberId(member));
        for (const Id& id : candidates(
                 document_, 2000, [&](const Kind& kind) { return !field_.targetKind || &kind == field_.targetKind; }))
            add(id);
        box_->setCurrentIndex(box_->findData(current));
    }

    const Field& field_;
    const Document& document_;
    ChoiceBox* box_ = new ChoiceBox;
};

} // namespace

FieldEditor* makeObjectListEditor(const Field& field, const Document& document) {
    return new ObjectListEditor(field, document);
}

FieldEditor* makeLinkEditor(const Field& field, const Document& document) {
    return new LinkEditor(field, document);
}

} // namespace gloam

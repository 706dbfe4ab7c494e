#include "editor/inspector/link_editor.h"

#include "editor/inspector/choice_box.h"
#include "effects/document/document.h"

#include <deque>

namespace gloam {
namespace {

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

    /// Only when the list opens, and only so many: a scene may have a million objects.
    void listCandidates() {
        const QVariant current = box_->currentData();
        const Scene& scene = document_.scene();
        box_->clear();
        add({});
        for (size_t member = 0; !field_.targetKind && member < scene.settings().members.items.size(); ++member)
            add(memberId(member));
        std::deque<Id> newest;
        document_.hierarchy().forEachDescendant({}, [&](const Id& id) {
            if (!document_.selection().contains(id) &&
                (!field_.targetKind || scene.find(id)->kind == field_.targetKind))
                newest.push_back(id);
            if (newest.size() > 2000)
                newest.pop_front();
        });
        std::ranges::for_each(newest, [&](const Id& id) { add(id); });
        box_->setCurrentIndex(box_->findData(current));
    }

    const Field& field_;
    const Document& document_;
    ChoiceBox* box_ = new ChoiceBox;
};

} // namespace

FieldEditor* makeLinkEditor(const Field& field, const Document& document) {
    return new LinkEditor(field, document);
}

} // namespace gloam

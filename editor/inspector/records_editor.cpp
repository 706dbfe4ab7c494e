#include "editor/inspector/records_editor.h"

#include "editor/window/actions.h"
#include "editor/window/theme.h"

#include <QGridLayout>
#include <QPushButton>
#include <QToolButton>

namespace gloam {
namespace {

ValueChange changingList(const std::function<void(Records&)>& change) {
    return [change](const Value& old) {
        auto list = std::get<Records>(old);
        change(list);
        return list;
    };
}

ValueChange changingItem(size_t index, const Field& field, const ValueChange& change) {
    return changingList([index, &field, change](Records& list) {
        if (index < list.items.size())
            list.modify(index, [&](Record& item) { field.set(item, field.nearestAllowed(change(field.get(item)))); });
    });
}

} // namespace

RecordsEditor::RecordsEditor(const Field& field, const Document& document)
    : field_(field), document_(document), layout_(new QVBoxLayout(this)) {
    auto* add = new QPushButton(themeIcon("add"), tr("Add one"));
    connect(add, &QPushButton::clicked, this,
            [this] { Q_EMIT edited(changingList([](Records& list) { list.items.push_back(list.type->defaults); })); });
    add_ = add;
    layout_->setContentsMargins({});
    layout_->addWidget(add, 0, Qt::AlignLeft);
}

void RecordsEditor::addForm(const RecordType& type) {
    const size_t index = forms_.size();
    auto* remove = new QToolButton;
    remove->setIcon(themeIcon("delete"));
    remove->setToolTip(tr("Remove"));
    remove->setFocusPolicy(Qt::NoFocus);
    connect(remove, &QToolButton::clicked, this, [this, index] {
        Q_EMIT edited(
            changingList([index](Records& list) { list.items.erase(list.items.begin() + std::ptrdiff_t(index)); }));
    });

    Form& form = forms_.emplace_back(Form{new QWidget, remove});
    auto* grid = new QGridLayout(form.widget);
    grid->setContentsMargins(0, 0, 4, 0);
    grid->setSpacing(4);
    grid->setColumnStretch(1, 1);
    grid->addWidget(makeLabel(type.labelOf(index), "heading"), 0, 0);
    grid->addWidget(remove, 0, 1, Qt::AlignRight);
    for (const Field& field : type.fields) {
        const Row& row = form.rows.emplace_back(Row{&field, makeLabel(field.label), makeFieldEditor(field, document_)});
        row.label->setIndent(8);
        row.label->setToolTip(row.editor->toolTip());
        grid->addWidget(row.label, int(form.rows.size()), 0);
        grid->addWidget(row.editor, int(form.rows.size()), 1);
        connect(row.editor, &FieldEditor::edited, this, [this, index, &field](const ValueChange& change, bool merges) {
            Q_EMIT edited(changingItem(index, field, change), merges);
        });
        connect(row.editor, &FieldEditor::previewed, this, [this, index, &field](const ValueChange& change) {
            Q_EMIT previewed(changingItem(index, field, change));
        });
        connect(row.editor, &FieldEditor::finished, this, &FieldEditor::finished);
        connect(row.editor, &FieldEditor::cancelled, this, &FieldEditor::cancelled);
    }
    layout_->insertWidget(int(index), form.widget);
}

void RecordsEditor::display(const FieldValues& values) {
    const auto& list = std::get<Records>(values.first);
    while (forms_.size() < list.items.size())
        addForm(*list.type);
    add_->setEnabled(double(list.items.size()) < field_.max);
    for (size_t index = 0; index < forms_.size(); ++index) {
        forms_[index].widget->setVisible(index < list.items.size());
        forms_[index].remove->setEnabled(double(list.items.size()) > field_.min);
        for (size_t i = 0; index < list.items.size() && i < forms_[index].rows.size(); ++i) {
            const auto& [field, label, editor] = forms_[index].rows[i];
            editor->display({field->get(*list.items[index])});
            editor->setVisible(field->isShownFor(*list.items[index]));
            label->setVisible(field->isShownFor(*list.items[index]));
        }
    }
}

} // namespace gloam

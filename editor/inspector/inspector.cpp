#include "editor/inspector/inspector.h"

#include "editor/window/actions.h"
#include "editor/window/theme.h"
#include "effects/document/keying.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace gloam {
namespace {

bool isSameProperty(const Field& a, const Field* b) {
    return b && a.blank.index() == b->blank.index() && a.unit == b->unit &&
           std::ranges::equal(a.choices, b->choices, {}, &Choice::key, &Choice::key);
}

QToolButton* makeRowButton(const QString& role, const Field& field, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(role + ' ' + QString::fromUtf8(field.key));
    button->setIconSize({13, 13});
    button->setFixedSize(19, 22);
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolTip(tip);
    return button;
}

QString stepName(const Field& field) {
    return Inspector::tr("Change %1").arg(field.label.toLower());
}

} // namespace

Inspector::Inspector(Document& document, const Section* section) : document_(document), section_(section) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(300);
    connect(&document, &Document::momentChanged, this, [this] {
        if (std::ranges::any_of(document_.animator().animated(), [&](const Id& id) {
                const Object* object = targets_.contains(id) ? document_.scene().find(id) : nullptr;
                return object && (!object->tracks.isEmpty() || !object->follow.isEmpty());
            }))
            refreshSoon();
    });
    connect(&document, &Document::selectionChanged, this, &Inspector::followSelection);
    connect(&document, &Document::sceneChanged, this, &Inspector::refreshSoon);
    laterRefresh_.setSingleShot(true);
    connect(&laterRefresh_, &QTimer::timeout, this, [this] {
        refresh(std::span(rows_).subspan(nextRow_++, 1));
        if (nextRow_ < rows_.size())
            laterRefresh_.start(2);
    });
    followSelection();
}

void Inspector::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
        (event->key() == Qt::Key_Escape && !section_))
        Q_EMIT done();
    else
        QScrollArea::keyPressEvent(event);
}

void Inspector::followSelection() {
    // Text that is half typed is for the objects that it was typed for.
    if (QWidget* focused = QApplication::focusWidget(); focused && isAncestorOf(focused))
        focused->clearFocus();

    targets_ = section_ || document_.selection().isEmpty() ? IdSet{Id()} : document_.selection();
    std::vector<const Kind*> kinds;
    for (const Id& id : std::as_const(targets_))
        if (const Kind* kind = document_.scene().find(id)->kind; std::ranges::find(kinds, kind) == kinds.end())
            kinds.push_back(kind);
    std::ranges::sort(kinds, {}, &Kind::key);
    if (std::exchange(kinds_, kinds) != kinds)
        rebuild();

    const QString what = kinds_.size() == 1 ? kinds_.front()->label : tr("Objects");
    heading_->setVisible(!section_);
    heading_->setText(targets_.size() == 1 ? what : tr("%1 × %L2").arg(what).arg(targets_.size()));
    refreshSoon();
}

void Inspector::rebuild() {
    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins(10, 4, 4, 8);
    grid->setHorizontalSpacing(2);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(2, 19);
    heading_ = makeLabel({}, "heading");
    grid->addWidget(heading_, 0, 0, 1, 3);

    rows_.clear();
    const Section* section = nullptr;
    for (const Field& field : kinds_.front()->fields) {
        if (section_ ? field.section != section_ : field.section && field.section->hasOwnDialog)
            continue;
        const bool startsSection = std::exchange(section, field.section) != field.section && field.section && !section_;
        if (startsSection || field.key == timingFields().front().key)
            grid->addItem(new QSpacerItem(0, 8), grid->rowCount(), 0);
        if (startsSection)
            grid->addWidget(makeLabel(section->label, "heading"), grid->rowCount(), 0, 1, 3);
        if (std::ranges::all_of(kinds_,
                                [&](const Kind* kind) { return isSameProperty(field, kind->field(field.key)); }))
            addRow(*grid, field);
        if (field.key == commonFields().back().key)
            grid->addItem(new QSpacerItem(0, 8), grid->rowCount(), 0);
    }
    grid->setRowStretch(grid->rowCount(), 1);

    // Later, because one of its editors may be what caused this.
    if (QWidget* old = takeWidget()) {
        old->setParent(this);
        for (QObject* child : old->children())
            child->disconnect(this);
        old->setObjectName({});
        old->deleteLater();
    }
    form->setObjectName(section_ ? "section" : "form");
    setWidget(form);
}

void Inspector::addRow(QGridLayout& grid, const Field& field) {
    const Row row{&field,
                  makeLabel(field.label),
                  makeFieldEditor(field, document_),
                  makeRowButton("reset", field, tr("Reset to the default")),
                  makeRowButton("key", field, tr("Add or remove a key at the playhead")),
                  field.heading.isEmpty() ? nullptr : makeLabel(field.heading, "heading")};
    if (row.heading) {
        row.heading->setContentsMargins(0, 8, 0, 0);
        grid.addWidget(row.heading, grid.rowCount(), 0, 1, 3);
    }
    rows_.push_back(row);
    row.label->setToolTip(row.editor->toolTip());
    row.label->setContentsMargins(0, 0, 4, 0);
    row.label->setBuddy(row.editor);
    row.label->setMinimumHeight(22);

    row.reset->setIcon(themeIcon("reset"));

    const int line = grid.rowCount();
    grid.addWidget(row.label, line, 0, Qt::AlignTop);
    if (field.holds<Records>())
        grid.addWidget(row.editor, line + 1, 0, 1, 4);
    else
        grid.addWidget(row.editor, line, 1);
    grid.addWidget(row.reset, line, 2, Qt::AlignTop);
    grid.addWidget(row.key, line, 3, Qt::AlignTop);

    connect(row.editor, &FieldEditor::edited, this, [this, &field](const ValueChange& change, bool merges) {
        document_.edit(stepName(field), withField(document_.committedScene(), targets_, field.key, change), {},
                       merges ? stepName(field) : QString());
    });
    connect(row.editor, &FieldEditor::previewed, this,
            [this, &field](const ValueChange& change) { preview(field, change); });
    connect(row.editor, &FieldEditor::finished, this, [this, &field] { document_.commit(stepName(field)); });
    connect(row.editor, &FieldEditor::cancelled, this, [this] { document_.cancelPreview(); });
    connect(row.editor, &FieldEditor::keyToggled, this, [this, &field] { toggleKey(field); });
    connect(row.key, &QToolButton::clicked, this, [this, &field] { toggleKey(field); });
    connect(row.reset, &QToolButton::clicked, this, [this, &field] { resetToDefault(field); });
}

void Inspector::preview(const Field& field, const ValueChange& change) {
    document_.preview(withField(document_.committedScene(), targets_, field.key, change));
}

void Inspector::toggleKey(const Field& field) {
    const int frame = document_.moment().frame;
    document_.edit(tr("Key %1").arg(field.label.toLower()),
                   withKeysToggled(document_.committedScene(), targets_, field.key, frame));
}

void Inspector::resetToDefault(const Field& field) {
    Scene scene = document_.committedScene();
    for (const Id& id : std::as_const(targets_))
        if (const Object* object = scene.find(id))
            scene = withField(std::move(scene), {id}, field.key,
                              setTo(object->kind->field(field.key)->get(*object->kind->defaults)));
    document_.edit(tr("Reset %1").arg(field.label.toLower()), scene);
}

void Inspector::refreshSoon() {
    // Comparing the values of thousands of objects should not hold up the window, so it goes a row at a time.
    nextRow_ = 0;
    laterRefresh_.stop();
    if (targets_.size() > 2000)
        laterRefresh_.start(100);
    else
        refresh(rows_);
}

void Inspector::refresh(std::span<const Row> rows) {
    std::vector<const Object*> objects;
    for (const Id& id : std::as_const(targets_))
        if (const Object* object = document_.scene().find(id); object && std::ranges::count(kinds_, object->kind) > 0)
            objects.push_back(object);
    if (!objects.empty())
        for (const Row& row : rows)
            refreshRow(row, objects);
}

void Inspector::refreshRow(const Row& row, std::span<const Object* const> objects) {
    const auto fieldOf = [&](const Object& object) -> const Field& {
        return object.kind == kinds_.front() ? *row.field : *object.kind->field(row.field->key);
    };
    const Object& first = *objects.front();
    FieldValues values{fieldOf(first).get(first)};
    for (const Object* object : objects.subspan(1)) {
        const Value value = fieldOf(*object).get(*object);
        values.isMixed |= value != values.first;
        if (const Vec2* vector = std::get_if<Vec2>(&value)) {
            values.isAxisMixed[0] |= vector->x != std::get<Vec2>(values.first).x;
            values.isAxisMixed[1] |= vector->y != std::get<Vec2>(values.first).y;
        }
        if (row.field->holds<Vec2>() ? values.isAxisMixed[0] && values.isAxisMixed[1] : values.isMixed)
            break;
    }
    const bool isShown =
        std::ranges::any_of(objects, [&](const Object* object) { return fieldOf(*object).isShownFor(*object); });
    if (isShown)
        row.editor->display(values);
    // An object is nothing without its outline or its image.
    const bool hasDefault = !row.field->holds<Ring>() && row.field->key != "image" && !row.field->holds<QString>() &&
                            !row.field->holds<QStringList>();
    if (row.heading)
        row.heading->setVisible(isShown);
    const Track* track = first.tracks.find(fieldOf(first));
    const QString keyIcon = !track ? "key_none" : track->keyAt(document_.moment().frame) ? "key_here" : "key_between";
    if (row.key->property("shows") != keyIcon) {
        row.key->setProperty("shows", keyIcon);
        row.key->setIcon(themeIcon(keyIcon));
    }
    row.key->setVisible(isShown && row.field->keyable);
    row.label->setVisible(isShown && !row.field->holds<Records>()); // Its items have headings.
    row.editor->setVisible(isShown);
    const auto isChanged = [&](const Object* object) {
        return fieldOf(*object).get(*object) != fieldOf(*object).get(*object->kind->defaults);
    };
    row.reset->setVisible(isShown && hasDefault && std::ranges::any_of(objects, isChanged));
}

} // namespace gloam

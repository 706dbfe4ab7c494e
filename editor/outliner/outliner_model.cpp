#include "editor/outliner/outliner_model.h"

#include "effects/document/edits.h"

namespace gloam {

OutlinerModel::OutlinerModel(Document& document) : document_(document) {
    connect(&document, &Document::sceneChanged, this, [this](bool inStructure) {
        if (inStructure || (!search_.isEmpty() && !document_.isPreviewing()))
            rebuild();
    });
    rebuild();
}

int OutlinerModel::rowOf(const Id& id) const {
    const auto found = std::ranges::find(rows_, id, &Row::id);
    return found == rows_.end() ? -1 : int(found - rows_.begin());
}

void OutlinerModel::setOpen(const Id& id, bool open) {
    if (open)
        open_.insert(id);
    else
        open_.remove(id);
    rebuild();
}

void OutlinerModel::reveal(const Id& id) {
    const qsizetype before = open_.size();
    const Scene& scene = document_.scene();
    for (const Object* group = scene.parentOf(*scene.find(id)); group; group = scene.parentOf(*group))
        open_.insert(group->id);
    if (open_.size() != before)
        rebuild();
}

void OutlinerModel::setSearch(const QString& text) {
    search_ = text.trimmed();
    rebuild();
}

IdSet OutlinerModel::found() const {
    IdSet ids;
    for (int i = 0; !search_.isEmpty() && i < rowCount(); ++i)
        if (matches(object(i)))
            ids.insert(rows_[i].id);
    return ids;
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const {
    if (index.isValid() && (role == Qt::DisplayRole || role == Qt::EditRole))
        return object(index.row()).label();
    return {};
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || value == data(index, role))
        return false;
    document_.edit(tr("Rename"), withField(document_.committedScene(), {row(index.row()).id}, "name",
                                           [&](const Value&) { return value.toString(); }));
    return true;
}

void OutlinerModel::rebuild() {
    beginResetModel();
    rows_.clear();
    addRows({}, 0);
    endResetModel();
}

void OutlinerModel::addRows(const Id& parent, int depth) {
    for (const Hierarchy::Child& child : document_.hierarchy().childrenOf(parent)) {
        rows_.push_back({child.id, depth});
        const size_t count = rows_.size();
        if (isOpen(child.id))
            addRows(child.id, depth + 1);
        if (!search_.isEmpty() && rows_.size() == count && !matches(*document_.scene().find(child.id)))
            rows_.pop_back();
    }
}

bool OutlinerModel::matches(const Object& object) const {
    return object.name.contains(search_, Qt::CaseInsensitive) ||
           object.kind->label.contains(search_, Qt::CaseInsensitive) || object.id.text() == search_;
}

} // namespace gloam

#pragma once

#include "effects/document/document.h"

#include <QAbstractListModel>

namespace gloam {

/// The scene's tree as the flat list of rows that are open or match the search. A tree view would lay out every
/// row at each change, which is too slow for tens of thousands of objects.
class OutlinerModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Row {
        Id id;
        int depth = 0;
    };

    explicit OutlinerModel(Document& document);

    const Row& row(int index) const { return rows_[index]; }
    const Object& object(int index) const { return *document_.scene().find(rows_[index].id); }
    /// −1 if it is not listed.
    int rowOf(const Id& id) const;
    bool hasChildren(const Id& id) const { return !document_.hierarchy().childrenOf(id).empty(); }
    bool isOpen(const Id& id) const { return !search_.isEmpty() || open_.contains(id); }

    void setOpen(const Id& id, bool open);
    /// Opens the groups around it.
    void reveal(const Id& id);
    /// Lists only what has this in its name, its kind or its id, and the groups around that.
    void setSearch(const QString& text);

    /// What matches the search, if there is one.
    IdSet found() const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(rows_.size()); }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex&) const override { return Qt::ItemIsEnabled | Qt::ItemIsEditable; }

private:
    void rebuild();
    void addRows(const Id& parent, int depth);
    bool matches(const Object& object) const;

    Document& document_;
    std::vector<Row> rows_;
    IdSet open_;
    QString search_;
};

} // namespace gloam

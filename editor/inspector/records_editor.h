#pragma once

#include "editor/inspector/field_editor.h"

class QLabel;
class QVBoxLayout;

namespace gloam {

class Document;

/// A small form for each item of a list, with buttons to add and remove items.
class RecordsEditor : public FieldEditor {
    Q_OBJECT

public:
    RecordsEditor(const Field& field, const Document& document);

    void display(const FieldValues& values) override;

private:
    struct Row {
        const Field* field;
        QLabel* label;
        FieldEditor* editor;
    };
    struct Form {
        QWidget* widget;
        QWidget* remove;
        std::vector<Row> rows;
    };

    void addForm(const RecordType& type);

    const Field& field_;
    const Document& document_;
    QVBoxLayout* layout_;
    QWidget* add_;
    /// Forms past the end of the list are hidden and not deleted: one of them may be what shortened it.
    std::vector<Form> forms_;
};

} // namespace gloam

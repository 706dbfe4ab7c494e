#pragma once

#include "editor/inspector/field_editor.h"
#include "effects/document/document.h"

#include <QScrollArea>
#include <QTimer>

class QGridLayout;
class QLabel;
class QToolButton;

namespace gloam {

/// Edits the fields that all the selected objects have, or with none selected the scene's. It knows no kinds.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    /// With a section, it always shows that part of the scene's settings.
    explicit Inspector(Document& document, const Section* section = nullptr);

    QSize sizeHint() const override { return {310, 400}; }

Q_SIGNALS:
    /// Enter or Escape ended the typing, so the keyboard can go back to the scene.
    void done();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        const Field* field;
        QLabel* label;
        FieldEditor* editor;
        QToolButton* reset;
        QToolButton* key;
        QLabel* heading;
    };

    void followSelection();
    void rebuild();
    void addRow(QGridLayout& grid, const Field& field);
    void refreshSoon();
    void refresh(std::span<const Row> rows);
    void refreshRow(const Row& row, std::span<const Object* const> objects);
    void preview(const Field& field, const ValueChange& change);
    void toggleKey(const Field& field);
    void resetToDefault(const Field& field);

    Document& document_;
    const Section* section_;
    IdSet targets_;
    std::vector<const Kind*> kinds_;
    QLabel* heading_ = nullptr;
    std::vector<Row> rows_;
    QTimer laterRefresh_;
    size_t nextRow_ = 0;
};

} // namespace gloam

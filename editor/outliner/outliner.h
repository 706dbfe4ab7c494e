#pragma once

#include "editor/outliner/outliner_view.h"

namespace gloam {

/// The list of objects under a search box.
class Outliner : public QWidget {
    Q_OBJECT

public:
    explicit Outliner(Document& document);

    OutlinerView& view() { return *view_; }
    void focusSearch();
    QSize sizeHint() const override { return {230, 400}; }

private:
    QLineEdit* search_;
    OutlinerView* view_;
};

} // namespace gloam

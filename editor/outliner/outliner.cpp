#include "editor/outliner/outliner.h"

#include "editor/window/theme.h"

#include <QLineEdit>
#include <QShortcut>
#include <QVBoxLayout>

namespace gloam {

Outliner::Outliner(Document& document) : search_(new QLineEdit), view_(new OutlinerView(document)) {
    setMinimumWidth(220);
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    search_->addAction(themeIcon("search"), QLineEdit::LeadingPosition);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(search_);
    layout->addWidget(view_);

    connect(search_, &QLineEdit::textChanged, &view_->rows(), &OutlinerModel::setSearch);
    connect(search_, &QLineEdit::returnPressed, this, [this, &document] {
        document.select(view_->rows().found());
        view_->setFocus();
    });
    connect(view_, &OutlinerView::escaped, search_, &QLineEdit::clear);
    new QShortcut(
        Qt::Key_Escape, search_,
        [this] {
            search_->clear();
            view_->setFocus();
        },
        Qt::WidgetShortcut);
}

void Outliner::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

} // namespace gloam

#include "editor/dialogs/command_search.h"

#include "editor/window/theme.h"
#include "effects/core/text.h"

#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace gloam {
namespace {

struct Entry {
    QPointer<QAction> action;
    QString menu;
};

void collect(const QList<QAction*>& actions, const QString& menu, std::vector<Entry>& entries) {
    for (QAction* action : actions) {
        if (!action->isEnabled() || action->isSeparator())
            continue;
        if (const QMenu* inner = action->menu())
            collect(inner->actions(), action->iconText(), entries);
        else
            entries.push_back({action, menu});
    }
}

class SearchDialog : public QDialog {
public:
    SearchDialog(QWidget* window, std::vector<Entry> entries)
        : QDialog(window, Qt::Popup), entries_(std::move(entries)) {
        query_->setPlaceholderText(Text::tr("Type a command"));
        list_->setColumnCount(3);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(query_);
        layout->addWidget(list_);
        resize(520, 360);
        move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 64)));

        connect(query_, &QLineEdit::textChanged, this, &SearchDialog::filter);
        connect(query_, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(list_, &QTreeWidget::itemClicked, this, &QDialog::accept);
        filter({});
        query_->setFocus();
    }

    QAction* chosen() const {
        const int row = list_->currentIndex().row();
        return row < 0 || matches_.empty() ? nullptr : matches_[row].action;
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
        if (step == 0)
            QDialog::keyPressEvent(event);
        else if (QTreeWidgetItem* next = list_->topLevelItem(list_->currentIndex().row() + step))
            list_->setCurrentItem(next);
    }

private:
    void filter(const QString& query) {
        matches_ = entries_;
        for (const QString& word : query.split(' ', Qt::SkipEmptyParts))
            std::erase_if(matches_, [&](const Entry& entry) {
                return !(entry.menu + ' ' + entry.action->iconText() + ' ' + entry.action->toolTip())
                            .contains(word, Qt::CaseInsensitive);
            });
        std::ranges::stable_partition(matches_, [&](const Entry& entry) {
            return std::ranges::all_of(query.split(' '), [&](const QString& word) {
                return entry.action->iconText().contains(word, Qt::CaseInsensitive);
            });
        });

        list_->clear();
        for (const auto& [action, menu] : matches_) {
            auto* item = new QTreeWidgetItem(
                list_, {action->iconText(), menu + "   ", action->shortcut().toString(QKeySequence::NativeText)});
            item->setForeground(1, themeColor::dimText);
            item->setSizeHint(0, {0, 24});
        }
        list_->setCurrentItem(list_->topLevelItem(0));
        if (matches_.empty())
            (new QTreeWidgetItem(list_, {Text::tr("No command matches.")}))->setFlags(Qt::NoItemFlags);
    }

    QLineEdit* query_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
    std::vector<Entry> entries_;
    std::vector<Entry> matches_;
};

} // namespace

void searchCommands(QMenuBar& menus) {
    std::vector<Entry> entries;
    collect(menus.actions(), {}, entries);
    SearchDialog dialog(menus.window(), std::move(entries));
    if (QAction* action = dialog.exec() == QDialog::Accepted ? dialog.chosen() : nullptr)
        action->trigger();
}

} // namespace gloam

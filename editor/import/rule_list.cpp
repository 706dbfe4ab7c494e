#include "editor/import/rule_list.h"

#include "editor/window/theme.h"
#include "effects/document/examples.h"
#include "effects/document/presets.h"
#include "effects/import/rules.h"

#include <QHeaderView>
#include <QMenu>

namespace gloam {
namespace {

auto matching(const QTreeWidgetItem& row) {
    return [name = row.data(0, Qt::UserRole).toString()](const std::shared_ptr<const Record>& rule) {
        return static_cast<const LevelRule&>(*rule).match.compare(name, Qt::CaseInsensitive) == 0;
    };
}

} // namespace

RuleList::RuleList() {
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    setAccessibleName(tr("Objects"));
    header()->setSectionResizeMode(QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemClicked, this, &RuleList::choose);
    connect(this, &QTreeWidget::itemActivated, this, &RuleList::choose);
}

void RuleList::display(const Level& level, Records rules) {
    rules_ = std::move(rules);
    clear();
    for (const ThingSort& sort : sortsOfThings(level)) {
        auto* row = new QTreeWidgetItem(this, {QString("%1 (%2)").arg(sort.name, QString::number(sort.count))});
        row->setData(0, Qt::UserRole, sort.name);
        row->setIcon(1, themeIcon("chevron_down"));
        refresh(*row);
    }
}

void RuleList::refresh(QTreeWidgetItem& row) const {
    const auto found = std::ranges::find_if(rules_.items, matching(row));
    const auto* rule = found == rules_.items.end() ? nullptr : static_cast<const LevelRule*>(found->get());
    const bool isSet = rule && (!rule->becomes.isEmpty() || !rule->preset.path.isEmpty());
    row.setText(1, !isSet ? tr("nothing")
                          : titleOf(rule->preset.path.isEmpty() ? ":/" + rule->becomes : rule->preset.path));
    row.setForeground(1, isSet ? themeColor::accent : themeColor::dimText);
}

void RuleList::choose(QTreeWidgetItem* row) {
    QMenu menu(this);
    menu.addAction(tr("Nothing"));
    for (const Kind* kind : derivableKinds())
        menu.addAction(themeIcon(QString::fromUtf8(kind->key)), kind->label)->setData(QString::fromUtf8(kind->key));
    menu.addSeparator();
    for (const QString& path : presetPaths())
        menu.addAction(titleOf(path).replace("&", "&&"))->setData(path);
    const QAction* chosen =
        menu.exec(viewport()->mapToGlobal(visualItemRect(row).bottomLeft() + QPoint(columnWidth(0), 0)));
    if (!chosen)
        return;
    LevelRule rule = ruleOf(row->data(0, Qt::UserRole).toString(), chosen->data().toString());
    if (const auto old = std::ranges::find_if(rules_.items, matching(*row)); old != rules_.items.end())
        rule.offset = static_cast<const LevelRule&>(**old).offset;
    std::erase_if(rules_.items, matching(*row));
    if (chosen->data().isValid())
        rules_.items.push_back(std::make_shared<LevelRule>(rule));
    refresh(*row);
    Q_EMIT rulesChanged();
}

} // namespace gloam

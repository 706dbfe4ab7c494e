#pragma once

#include "effects/kinds/level/linked_level.h"

#include <QTreeWidget>

namespace gloam {

/// A row for each sort of object in a level, with a choice of what it becomes.
class RuleList : public QTreeWidget {
    Q_OBJECT

public:
    RuleList();

    void display(const Level& level, Records rules);
    const Records& rules() const { return rules_; }

Q_SIGNALS:
    void rulesChanged();

private:
    void choose(QTreeWidgetItem* row);
    void refresh(QTreeWidgetItem& row) const;

    Records rules_;
};

} // namespace gloam

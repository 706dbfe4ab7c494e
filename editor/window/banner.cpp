#include "editor/window/banner.h"

#include "editor/window/actions.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace gloam {

Banner::Banner() {
    setObjectName("banner");
    setLayout(new QHBoxLayout);
    layout()->setContentsMargins(10, 4, 6, 4);
    hide();
}

void Banner::display(const Notice& notice) {
    for (QWidget* old : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        old->deleteLater();
    }
    QLabel* label = makeLabel(notice.text);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    layout()->addWidget(label);

    auto buttons = notice.buttons;
    if (buttons.empty())
        buttons.emplace_back(tr("Close"), [] {});
    for (const auto& [text, run] : buttons) {
        auto* button = new QPushButton(text);
        button->setFocusPolicy(Qt::TabFocus);
        layout()->addWidget(button);
        connect(button, &QPushButton::clicked, this, &QWidget::hide);
        // Queued, because what it runs may replace the button.
        connect(button, &QPushButton::clicked, this, run, Qt::QueuedConnection);
    }
    setVisible(!notice.text.isEmpty());
}

} // namespace gloam

#include "editor/window/start_page.h"

#include "editor/viewport/viewport.h"
#include "editor/window/actions.h"
#include "editor/window/recent_files.h"
#include "editor/window/theme.h"
#include "effects/core/files.h"
#include "effects/document/examples.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace gloam {
namespace {

constexpr QSize thumbnailSize(256, 144);

QPushButton* buttonFor(QAction* action, const QString& text) {
    auto* button = new QPushButton(action->icon(), text);
    button->setToolTip(action->toolTip());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

StartPage::StartPage(QAction* newScene, QAction* open) : recent_(new QListWidget) {
    setAcceptDrops(true);
    auto* logo = new QLabel;
    logo->setPixmap(themeIcon("gloam").pixmap(56));
    auto* heading = new QHBoxLayout;
    heading->addWidget(logo);
    heading->addWidget(makeLabel(tr("Gloam"), "title"), 1);
    heading->addWidget(buttonFor(open, tr("Open a scene or a level…")));
    heading->addWidget(buttonFor(newScene, tr("Empty scene")));

    constexpr int examplesInARow = 3;
    auto* examples = new QGridLayout;
    for (const QString& path : examplePaths()) {
        auto* button = new QToolButton;
        button->setText(titleOf(path));
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize(thumbnailSize);
        connect(button, &QToolButton::clicked, this, [this, path] { Q_EMIT fileChosen(path); });
        examples->addWidget(button, examples->count() / examplesInARow, examples->count() % examplesInARow);
        undrawnExamples_.insert(path, button);
    }
    connect(&thumbnails_, &Thumbnails::drawn, this, [this](const QString& path, const QImage& image) {
        if (QToolButton* button = undrawnExamples_.take(path))
            button->setIcon(image.isNull() ? themeIcon("scene") : QIcon(QPixmap::fromImage(image)));
    });

    recent_->setMaximumHeight(160);
    recent_->setCursor(Qt::PointingHandCursor);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(recent_, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { Q_EMIT fileChosen(item->data(Qt::UserRole).toString()); });

    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addLayout(heading);
    column->addWidget(makeLabel(
        tr("Drop a Tiled map, an LDtk level, a GameMaker room, a Godot scene or a picture here, and light it."),
        "dim"));
    column->addSpacing(10);
    column->addWidget(makeLabel(tr("Examples"), "heading"));
    column->addLayout(examples);
    column->addWidget(makeLabel(tr("Recent"), "heading"));
    column->addWidget(recent_);
    auto* grid = new QGridLayout(this);
    grid->addLayout(column, 1, 1);
    grid->setColumnMinimumWidth(1, 800);
    for (const int edge : {0, 2}) {
        grid->setColumnStretch(edge, 1);
        grid->setRowStretch(edge, 1);
    }
}

void StartPage::showEvent(QShowEvent*) {
    recent_->clear();
    for (const QString& path : recentFiles())
        if (QFileInfo::exists(path))
            (new QListWidgetItem(themeIcon("scene"), displayPath(path), recent_))->setData(Qt::UserRole, path);
    if (recent_->count() == 0)
        (new QListWidgetItem(tr("Scenes that you open or save will be listed here."), recent_))
            ->setFlags(Qt::NoItemFlags);
    // Later, since the window may be about to open a scene.
    QTimer::singleShot(0, this, [this] {
        if (isVisible() && !undrawnExamples_.isEmpty() && !thumbnails_.isBusy())
            thumbnails_.request(examplePaths(), thumbnailSize * devicePixelRatioF());
    });
}

void StartPage::dragEnterEvent(QDragEnterEvent* event) {
    acceptFiles(*event);
}

void StartPage::dropEvent(QDropEvent* event) {
    Q_EMIT fileChosen(acceptFiles(*event).value(0));
}

} // namespace gloam

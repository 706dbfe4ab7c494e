#include "editor/presets/preset_browser.h"

#include "editor/dialogs/messages.h"
#include "editor/dialogs/task.h"
#include "editor/window/theme.h"
#include "effects/document/examples.h"
#include "effects/document/presets.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

namespace gloam {
namespace {

constexpr QSize thumbnailSize(88, 88);

QString pathOf(const QListWidgetItem& item) {
    return item.data(Qt::UserRole).toString();
}

} // namespace

PresetBrowser::PresetBrowser(Document& document)
    : document_(document), search_(new QLineEdit), list_(new QListWidget), thumbnails_(0x50505c) {
    search_->setPlaceholderText(tr("Search presets"));
    search_->setClearButtonEnabled(true);
    list_->setAccessibleName(tr("Presets"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setIconSize(thumbnailSize);
    list_->setGridSize(thumbnailSize + QSize(10, 28));
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* save = new QPushButton(themeIcon("add"), tr("Save the selection…"));
    save->setToolTip(tr("Keep the selected objects as a preset of your own."));
    save->setEnabled(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(search_);
    layout->addWidget(list_);
    layout->addWidget(save);

    const auto choose = [this](const QListWidgetItem* item) { Q_EMIT chosen(pathOf(*item)); };
    connect(list_, &QListWidget::itemClicked, this, choose);
    connect(list_, &QListWidget::itemActivated, this, choose);
    connect(list_, &QWidget::customContextMenuRequested, this, &PresetBrowser::showMenu);
    connect(search_, &QLineEdit::textChanged, this, &PresetBrowser::filter);
    connect(save, &QPushButton::clicked, this, &PresetBrowser::saveSelection);
    connect(&document, &Document::selectionChanged, save,
            [this, save] { save->setEnabled(!document_.selection().isEmpty()); });
    connect(&thumbnails_, &Thumbnails::drawn, this, [this](const QString& path, QImage image) {
        image.setDevicePixelRatio(devicePixelRatioF());
        icons_[path] = image.isNull() ? themeIcon("error") : QIcon(QPixmap::fromImage(image));
        for (int row = 0; row < list_->count(); ++row)
            if (pathOf(*list_->item(row)) == path)
                list_->item(row)->setIcon(icons_[path]);
    });
}

void PresetBrowser::setOnScreen(bool isOnScreen) {
    isOnScreen_ = isOnScreen;
    if (isOnScreen)
        list(); // Another window may have saved one.
}

void PresetBrowser::list(const QString& changedPath) {
    icons_.remove(changedPath);
    list_->clear();
    QPixmap blank(thumbnailSize);
    blank.fill(themeColor::raised);
    QStringList undrawn;
    for (const QString& path : presetPaths()) {
        auto* item = new QListWidgetItem(icons_.value(path, blank), titleOf(path), list_);
        item->setData(Qt::UserRole, path);
        item->setToolTip("<p>" + titleOf(path).toHtmlEscaped());
        if (!icons_.contains(path) && isOnScreen_) {
            icons_[path] = blank;
            undrawn.push_back(path);
        }
    }
    filter();
    if (!undrawn.isEmpty())
        thumbnails_.request(undrawn, thumbnailSize * devicePixelRatioF());
}

void PresetBrowser::filter() {
    for (int row = 0; row < list_->count(); ++row)
        list_->setRowHidden(row, !list_->item(row)->text().contains(search_->text().trimmed(), Qt::CaseInsensitive));
}

void PresetBrowser::clearChoice() {
    list_->clearSelection();
}

void PresetBrowser::saveSelection() {
    const QString suggestion =
        document_.scene()
            .find(inDrawOrder(document_.scene(), document_.hierarchy(), document_.selection()).front())
            ->label();
    bool isGiven = false;
    const QString name =
        QInputDialog::getText(window(), tr("Save as a preset"), tr("Name"), QLineEdit::Normal, suggestion, &isGiven);
    QString path;
    if (!isGiven || !runTask(window(), tr("Saving the preset"), [&](Progress&) { path = presetPathFor(name); }))
        return;
    if (QFileInfo::exists(path) && ask(window(), tr("Replace the preset %1?").arg(titleOf(path)),
                                       tr("You have one of that name."), {tr("Replace"), tr("Cancel")}) != 0)
        return;
    const Scene preset = presetOf(document_.storedScene(), document_.hierarchy(), document_.frame(),
                                  document_.moment().frame, document_.selection());
    if (runTask(window(), tr("Saving the preset"), [&](Progress&) { savePreset(preset, path); })) {
        search_->clear();
        list(path);
    }
}

void PresetBrowser::showMenu(QPoint position) {
    const QListWidgetItem* item = list_->itemAt(position);
    if (!item || isBuiltIn(pathOf(*item)))
        return;
    const QString path = pathOf(*item);
    QMenu menu(this);
    menu.addAction(themeIcon("delete"), tr("Delete"));
    // Its images stay, because a scene that is not yet saved may use them.
    if (menu.exec(list_->mapToGlobal(position)) &&
        ask(window(), tr("Delete the preset %1?").arg(titleOf(path)), tr("What has been placed from it stays."),
            {tr("Delete"), tr("Cancel")}) == 0) {
        QFile::remove(path);
        list(path);
    }
}

} // namespace gloam

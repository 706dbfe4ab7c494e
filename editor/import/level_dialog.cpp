#include "editor/import/level_dialog.h"

#include "editor/dialogs/messages.h"
#include "editor/dialogs/task.h"
#include "editor/import/level_preview.h"
#include "editor/import/rule_list.h"
#include "editor/window/actions.h"
#include "effects/document/edits.h"
#include "effects/import/linking.h"
#include "effects/import/rules.h"
#include "effects/levels/level_walls.h"
#include "effects/levels/read_level.h"
#include "effects/levels/tile_picking.h"
#include "effects/scene/scene_file.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>

namespace gloam {
namespace {

QStringList keysOf(const QListWidgetItem& row) {
    return row.data(Qt::UserRole).toStringList();
}

/// With the names of its file's levels. An empty name is that of the first.
bool readInto(LinkedLevel& level, QStringList& names, QWidget* window) {
    return runTask(window, Text::tr("Reading %1").arg(QFileInfo(level.file.path).fileName()), [&](Progress& progress) {
        names = levelNames(level.file.path);
        if (!names.contains(level.level))
            level.level = names.size() > 1 ? names.front() : QString();
        level.link =
            std::make_shared<LevelLink>(LevelLink{.source = readSource(level.file.path, level.level, progress)});
    });
}

} // namespace

LevelDialog::LevelDialog(QWidget* window, LinkedLevel level, const QStringList& names, const QString& verb)
    : QDialog(window),
      level_(std::move(level)),
      names_(new QComboBox),
      sources_(new QListWidget),
      clickModes_(new QButtonGroup(this)),
      rules_(new RuleList),
      preview_(new LevelPreview),
      summary_(makeLabel({})),
      omissions_(new QPlainTextEdit),
      worker_([this] {
          return [this, source = level_.link->source, keys = level_.walls](const Progress& progress) {
              return [this, walls = std::make_shared<std::vector<Shape>>(wallsOf(source->level(), keys, progress))] {
                  preview_->setWalls(walls);
              };
          };
      }) {
    setWindowTitle(QFileInfo(level_.file.path).fileName());
    resize(1100, 640);
    omissions_->setReadOnly(true);
    omissions_->setFixedHeight(62);
    omissions_->setFocusPolicy(Qt::ClickFocus);
    omissions_->setAccessibleName(tr("Left out"));
    auto* buttons = new QDialogButtonBox;
    QPushButton* accept = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);

    auto* right = new QVBoxLayout;
    right->addLayout(makeClickModes());
    right->addWidget(preview_, 1);
    right->addWidget(omissions_);
    auto* grid = new QGridLayout(this);
    grid->addLayout(makeChoices(names), 0, 0);
    grid->addLayout(right, 0, 1, 1, 2);
    grid->addWidget(summary_, 1, 0, 1, 2);
    grid->addWidget(buttons, 1, 2);
    grid->setColumnStretch(1, 1);
    accept->setDefault(true);
    accept->setFocus();

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(names_, &QComboBox::textActivated, this, &LevelDialog::switchTo);
    connect(sources_, &QListWidget::itemChanged, this,
            [this](const QListWidgetItem* row) { setWalls(keysOf(*row), row->checkState() == Qt::Checked); });
    connect(rules_, &RuleList::rulesChanged, this, &LevelDialog::showRules);
    connect(preview_, &LevelPreview::clicked, this, &LevelDialog::click);
    connect(preview_, &LevelPreview::boxed, this,
            [this](const Rect& area) { setWalls(tilesIn(read(), area), clickModes_->checkedId() != OnFloor); });
    connect(&worker_, &BackgroundWorker::failed, summary_, &QLabel::setText);
    showLevel();
}

QLayout* LevelDialog::makeChoices(const QStringList& names) {
    names_->addItems(names);
    names_->setCurrentText(level_.level);
    names_->setAccessibleName(tr("Level"));
    sources_->setAccessibleName(tr("Walls"));
    sources_->setFixedWidth(290);
    sources_->setStyleSheet("QListView::item { padding: 3px 0 }"); // With more, the style draws each tick twice.
    rules_->setFixedWidth(290);
    auto* column = new QVBoxLayout;
    column->addWidget(makeLabel(tr("Level"), "heading"));
    column->addWidget(names_);
    column->addWidget(makeLabel(tr("What blocks light"), "heading"));
    column->addWidget(sources_, 3);
    column->addWidget(makeLabel(tr("What its objects become"), "heading"));
    column->addWidget(rules_, 2);
    names_->setEnabled(names.size() > 1);
    return column;
}

QLayout* LevelDialog::makeClickModes() {
    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(tr("Click, or drag a box, on"), "heading"));
    const std::array<std::pair<QString, QString>, 3> modes{{
        {tr("a wall"), tr("It and the tiles that look like it become walls, or stop being walls.")},
        {tr("the floor"),
         tr("It and the tiles that look like it are floor. The first click makes walls of all others.")},
        {tr("one tile"), tr("That tile alone, wherever it is used, becomes a wall or stops being one.")},
    }};
    for (const auto& [label, tip] : modes) {
        auto* button = new QRadioButton(label);
        button->setToolTip(tip);
        clickModes_->addButton(button, int(clickModes_->buttons().size()));
        row->addWidget(button);
    }
    clickModes_->button(OnWall)->setChecked(true);
    row->addStretch();
    row->addWidget(makeLabel(tr("The wheel zooms; the right button pans."), "dim"));
    return row;
}

void LevelDialog::switchTo(const QString& name) {
    LinkedLevel other = level_;
    other.level = name;
    if (QStringList names; !readInto(other, names, this)) {
        names_->setCurrentText(level_.level);
        return;
    }
    // Levels of one project are made alike, so what the user chose for one goes on to the next.
    const LinkedLevel guess = importedLevel(other.link->source);
    if (level_.walls == guessWalls(read()))
        other.walls = guess.walls;
    if (level_.rules == guessRules(read()))
        other.rules = guess.rules;
    other.name = level_.name == read().name ? guess.name : level_.name;
    level_ = other;
    showLevel();
}

void LevelDialog::showLevel() {
    preview_->setSource(level_.link->source);
    rules_->display(read(), level_.rules);
    omissions_->setPlainText(read().omissions.join(' '));
    omissions_->setVisible(!read().omissions.isEmpty());
    const QSignalBlocker quiet(sources_);
    sources_->clear();
    for (const WallSource& source : wallSources(read()))
        (new QListWidgetItem(QString("%1 (%2)").arg(source.label, QLocale().toString(source.count)), sources_))
            ->setData(Qt::UserRole, QStringList{source.key});
    new QListWidgetItem(sources_); // For all the other keys.
    showWalls();
    showRules();
}

void LevelDialog::showWalls() {
    const QSignalBlocker quiet(sources_);
    QStringList others = level_.walls;
    for (int i = 0; i + 1 < sources_->count(); ++i) {
        const QString key = keysOf(*sources_->item(i)).front();
        const bool isWall =
            others.removeIf([&](const QString& one) { return one.compare(key, Qt::CaseInsensitive) == 0; }) > 0;
        sources_->item(i)->setCheckState(isWall ? Qt::Checked : Qt::Unchecked);
    }
    QListWidgetItem& last = *sources_->item(sources_->count() - 1);
    last.setText(tr("Tiles that you picked (%1)").arg(others.size()));
    last.setData(Qt::UserRole, others);
    last.setCheckState(Qt::Checked);
    last.setHidden(others.isEmpty());
    summary_->setText(level_.walls.isEmpty()
                          ? tr("Nothing blocks light yet. Click the walls in the picture, or tick what they are.")
                          : tr("Blue blocks light. Gloam never changes the level's files."));
    worker_.cancel();
    worker_.request();
}

void LevelDialog::showRules() {
    level_.rules = rules_->rules();
    std::vector<Vec2> places;
    for (const LevelThing& thing : read().things)
        if (ruleFor(thing, level_.rules))
            places.push_back(thing.position);
    preview_->setMarks(std::move(places));
}

void LevelDialog::setWalls(const QStringList& keys, bool areWalls) {
    level_.walls.removeIf([&](const QString& key) { return keys.contains(key, Qt::CaseInsensitive); });
    if (areWalls)
        level_.walls += keys;
    level_.walls.sort();
    showWalls();
}

void LevelDialog::click(Vec2 place) {
    const QString tile = tileAt(read(), place);
    if (tile.isEmpty())
        return;
    const bool hasPicked = !level_.walls.filter(QRegularExpression("^tile:")).isEmpty();
    if (clickModes_->checkedId() == OnFloor)
        setWalls(hasPicked ? tilesLike(read(), place) : tilesUnlike(read(), place), !hasPicked);
    else
        setWalls(clickModes_->checkedId() == OnWall ? tilesLike(read(), place) : QStringList{tile},
                 !level_.walls.contains(tile, Qt::CaseInsensitive));
}

std::optional<LinkedLevel> askToImport(QWidget* window, const QString& path) {
    LinkedLevel level;
    level.file = {QDir(folderOf(path)).filePath(QFileInfo(path).fileName())};
    QStringList names;
    if (!readInto(level, names, window))
        return std::nullopt;
    LevelDialog dialog(window, importedLevel(level.link->source), names, Text::tr("Import"));
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.level()) : std::nullopt;
}

void editLevel(QWidget* window, Document& document) {
    const Object* chosen = nullptr;
    document.hierarchy().forEachDescendant({}, [&](const Id& id) {
        if (const Object* object = document.scene().find(id);
            object->kind == &levelKind() && (!chosen || document.selection().contains(id)))
            chosen = object;
    });
    if (!chosen) {
        showError(window, Text::tr("This scene has no linked level."),
                  Text::tr("Open or drop a Tiled map, an LDtk level, a GameMaker room or a Godot scene to start one."));
        return;
    }
    LinkedLevel level = static_cast<const LinkedLevel&>(*chosen);
    QStringList names;
    if (!readInto(level, names, window))
        return;
    LevelDialog dialog(window, level, names, Text::tr("Apply"));
    if (dialog.exec() != QDialog::Accepted)
        return;
    Scene scene = document.scene();
    for (const char* key : {"name", "level", "walls", "rules"})
        scene = withField(scene, {level.id}, key,
                          [&](const Value&) { return levelKind().field(key)->get(dialog.level()); });
    document.edit(Text::tr("Change the level's walls and objects"), scene);
}

} // namespace gloam

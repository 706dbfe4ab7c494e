#pragma once

#include "effects/document/document.h"
#include "effects/kinds/level/linked_level.h"

#include <QDialog>

class QButtonGroup;
class QComboBox;
class QLabel;
class QListWidget;
class QPlainTextEdit;

namespace gloam {

class LevelPreview;
class RuleList;

/// Picks a level of a file, what its walls are and what its objects become, and shows the outcome.
class LevelDialog : public QDialog {
    Q_OBJECT

public:
    /// `level` has a source. `names` are those of its file's levels.
    LevelDialog(QWidget* window, LinkedLevel level, const QStringList& names, const QString& verb);

    const LinkedLevel& level() const { return level_; }
    bool isBusy() const { return worker_.isBusy(); }

private:
    enum Click { OnWall, OnFloor, OnOneTile };

    QLayout* makeChoices(const QStringList& names);
    QLayout* makeClickModes();
    const Level& read() const { return level_.link->source->level(); }
    void switchTo(const QString& name);
    void showLevel();
    void showWalls();
    void showRules();
    void setWalls(const QStringList& keys, bool areWalls);
    void click(Vec2 place);

    LinkedLevel level_;
    QComboBox* names_;
    QListWidget* sources_;
    QButtonGroup* clickModes_;
    RuleList* rules_;
    LevelPreview* preview_;
    QLabel* summary_;
    QPlainTextEdit* omissions_;
    BackgroundWorker worker_;
};

/// Reads the file and asks how to import it. Nothing if it cannot be read, which the user is told, or on Cancel.
std::optional<LinkedLevel> askToImport(QWidget* window, const QString& path);

/// The name of the action that does the next.
inline constexpr auto editLevelCommand = "edit level";

/// The same dialog for the selected level, or else the scene's first, as an edit.
void editLevel(QWidget* window, Document& document);

} // namespace gloam

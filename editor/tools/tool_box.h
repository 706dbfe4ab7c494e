#pragma once

#include "editor/tools/tool.h"

#include <QActionGroup>

namespace gloam {

class ImageTool;
class PresetTool;
class Viewport;

/// The tools and the actions that pick them. A kind's tools follow from its fields: an image is stamped, an outline
/// is clicked or dragged out, and anything else is placed with a click.
class ToolBox : public QObject {
    Q_OBJECT

public:
    ToolBox(const ToolContext& context, Viewport& viewport, Kinds kinds);

    QList<QAction*> actions() const { return actions_.actions(); }
    /// Those of them that place presets and effects.
    const QList<QAction*>& effectActions() const { return effectActions_; }
    void pickPreset(const QString& path);
    const Tool& current() const { return *current_; }
    void pickSelectTool() { actions().front()->trigger(); }

    /// Asks whether the images are art or sprite casters, where that is not plain, and adds them.
    void addImages(const QStringList& paths, Vec2 at);

Q_SIGNALS:
    void currentChanged();
    void presetsWanted();
    void objectClicked(const gloam::Id& id);
    void leaderMoved(gloam::Vec2 place);

private:
    struct Look {
        QString icon;
        QString label;
        QString tip;
        QString shortcut;
    };

    void addToolsFor(const Kind& kind);
    QAction* add(Tool* tool, const Look& look);
    void pick(Tool* tool, QAction* action);

    ToolContext context_;
    Viewport& viewport_;
    QActionGroup actions_{nullptr};
    QList<QAction*> effectActions_;
    PresetTool* presetTool_;
    Tool* current_ = nullptr;
    QAction* currentAction_ = nullptr;
    std::vector<std::pair<const Kind*, ImageTool*>> imageTools_;
};

} // namespace gloam

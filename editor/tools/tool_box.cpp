#include "editor/tools/tool_box.h"

#include "editor/tools/image_tool.h"
#include "editor/tools/party_tool.h"
#include "editor/tools/point_tool.h"
#include "editor/tools/polygon_tool.h"
#include "editor/tools/preset_tool.h"
#include "editor/tools/rectangle_tool.h"
#include "editor/tools/select_tool.h"
#include "editor/tools/walk_tool.h"
#include "editor/tools/wand_tool.h"
#include "editor/viewport/viewport.h"
#include "editor/window/actions.h"
#include "editor/window/theme.h"

#include <QMenu>

namespace gloam {

ToolBox::ToolBox(const ToolContext& context, Viewport& viewport, Kinds kinds)
    : context_(context), viewport_(viewport), presetTool_(new PresetTool(context, kinds)) {
    add(new SelectTool(context), {"select", tr("Select"), tr("Select, move and reshape objects."), "V"});
    for (const Kind* kind : kinds)
        if (kind->hasTool && kind->family != Family::Container && kind->family != Family::Effect)
            addToolsFor(*kind);
    add(new PartyTool(context),
        {"party", tr("Party"), tr("Place the members who jump, and set up their routine."), "A"});
    auto* walk = new WalkTool(context);
    add(walk, {"walk", tr("Walk"), tr("Steer the party through the scene, to feel its jumps."), "K"});
    connect(walk, &WalkTool::leaderMoved, this, &ToolBox::leaderMoved);
    const qsizetype firstEffect = actions().size();
    presetTool_->setParent(this);
    QAction* presets = makeAction(
        &actions_, {tr("Presets"), "presets", {QKeySequence("X")}, tr("Ready-made fire, weather and magic.")});
    presets->setCheckable(true);
    connect(presets, &QAction::triggered, this, [this] {
        currentAction_->setChecked(true); // Until one is chosen.
        Q_EMIT presetsWanted();
    });
    for (const Kind* kind : kinds)
        if (kind->family == Family::Effect)
            addToolsFor(*kind);
    effectActions_ = actions().sliced(firstEffect);
    pickSelectTool();

    connect(&viewport, &Viewport::escaped, this, [this] {
        if (currentAction_ == actions().front())
            context_.document.select({});
        pickSelectTool();
    });
}

void ToolBox::addToolsFor(const Kind& kind) {
    const Look look{QString::fromUtf8(kind.key), kind.label, kind.tip, kind.shortcut};
    if (kind.field("image")) {
        imageTools_.emplace_back(&kind, new ImageTool(context_, kind));
        add(imageTools_.back().second, look);
    } else if (!kind.fieldOfType<Ring>() || !kind.fieldOfType<Ring>()->isShownFor(*kind.starter)) {
        add(new PointTool(context_, kind), look);
    } else if (kind.fieldWith(Handle::Link)) {
        add(new RectangleTool(context_, kind), look);
    } else {
        add(new PolygonTool(context_, kind), look);
        if (!kind.fieldOfType<std::vector<Ring>>() || findChild<WandTool*>())
            return;
        add(new RectangleTool(context_, kind),
            {"rectangle", tr("Rectangle caster"), tr("A straight wall or a box, in one drag."), "R"});
        add(new WandTool(context_, kind), {"wand", tr("Wand"), tr("Turn a region of the art into a caster."), "W"});
    }
}

QAction* ToolBox::add(Tool* tool, const Look& look) {
    tool->setParent(this);
    connect(tool, &Tool::objectClicked, this, &ToolBox::objectClicked);
    QAction* action = makeAction(
        &actions_,
        {.text = look.label, .icon = look.icon, .shortcuts = {QKeySequence(look.shortcut)}, .tip = look.tip});
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, tool, action] { pick(tool, action); });
    return action;
}

void ToolBox::pick(Tool* tool, QAction* action) {
    if (current_)
        current_->conclude();
    if (tool->prepare(viewport_.window())) {
        if (current_ && current_ != tool)
            current_->putAway();
        current_ = tool;
        currentAction_ = action;
        viewport_.setTool(tool);
        Q_EMIT currentChanged();
    }
    currentAction_->setChecked(true);
    viewport_.setFocus();
}

void ToolBox::pickPreset(const QString& path) {
    if (presetTool_->load(viewport_.window(), path))
        pick(presetTool_, effectActions_.front());
}

void ToolBox::addImages(const QStringList& paths, Vec2 at) {
    pickSelectTool();
    const bool isLevel = context_.document.scene().objectCount() == 0 && paths.size() == 1;
    ImageTool* chosen = nullptr;
    QMenu menu(&viewport_);
    for (const auto& [kind, tool] : imageTools_) {
        const bool isArt = kind->family == Family::Art;
        menu.addAction(themeIcon(QString::fromUtf8(kind->key)),
                       isArt ? tr("Add as art") : tr("Add as %1").arg(kind->label.toLower()),
                       [&chosen, tool = tool] { chosen = tool; });
        if (isArt && isLevel)
            chosen = tool;
    }
    if (!chosen)
        menu.exec(QCursor::pos());

    const double spacing = context_.camera.sceneLength(24);
    for (qsizetype i = 0; chosen && i < paths.size(); ++i)
        chosen->placeFile(viewport_.window(), paths[i], at + Vec2{spacing, spacing} * double(i));
}

} // namespace gloam

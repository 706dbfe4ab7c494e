#include "editor/inspector/number_box.h"
#include "editor/tools/wand_tool.h"
#include "editor/window/edit_commands.h"
#include "editor/window/menus.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QToolBar>

namespace gloam {
namespace {

QAction* addOption(QMenu* menu, Workspace& workspace, const ActionLook& look, bool& option) {
    QAction* action = addCommand(menu, look, [&workspace, &option] {
        option = !option;
        workspace.options().save();
        workspace.viewport().update();
    });
    action->setCheckable(true);
    action->setChecked(option);
    action->setIconVisibleInMenu(false);
    return action;
}

/// A number of the view's options, on the toolbar.
QAction* addNumber(Workspace& workspace, const QString& label, const QString& unit, int& option, int least, int most) {
    auto* box = new NumberBox(1, unit);
    box->setFixedWidth(62);
    box->setObjectName(label);
    box->setAccessibleName(label);
    box->setValue(option, false);
    const auto set = [=, &workspace, &option](double value) {
        option = int(std::clamp<double>(value, least, most));
        box->setValue(option, false);
        workspace.options().save();
        workspace.viewport().update();
    };
    box->bind([&option] { return option; }, set);
    QObject::connect(box, &QLineEdit::returnPressed, &workspace.viewport(), qOverload<>(&QWidget::setFocus));

    auto* pair = new QWidget;
    pair->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(pair);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->addWidget(makeLabel(label, "dim"));
    layout->addWidget(box);
    return workspace.toolBar().addWidget(pair);
}

void addViewModes(QMenu* menu, Workspace& workspace) {
    auto* group = new QActionGroup(menu);
    auto* box = new QComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setToolTip(Text::tr("What the viewport shows (1 to 4)"));
    for (const QString& name :
         {Text::tr("Final picture"), Text::tr("Art only"), Text::tr("Light only"), Text::tr("Shadow pass")}) {
        const int index = box->count();
        box->addItem(name);
        QAction* action =
            addCommand(menu, {name, {}, {QKeySequence(QString::number(index + 1))}}, [&workspace, box, index] {
                workspace.options().mode = ViewMode(index);
                box->setCurrentIndex(index);
                workspace.viewport().update();
            });
        group->addAction(action)->setCheckable(true);
        action->setChecked(index == 0);
    }
    QObject::connect(box, &QComboBox::activated, group, [group](int index) { group->actions()[index]->trigger(); });
    workspace.toolBar().addWidget(box);
}

void addZoomCommands(QMenu* menu, Workspace& workspace) {
    Camera& camera = workspace.camera();
    addCommand(menu, {Text::tr("Zoom &in"), {}, {QKeySequence("Ctrl++"), QKeySequence("Ctrl+="), QKeySequence("+")}},
               [&camera] { camera.stepZoomAt(camera.screenCenter(), 1); });
    addCommand(menu, {Text::tr("Zoom &out"), {}, {QKeySequence("Ctrl+-"), QKeySequence("-")}},
               [&camera] { camera.stepZoomAt(camera.screenCenter(), -1); });
    workspace.toolBar().addActions({
        addCommand(menu, {Text::tr("&Fit the scene"), "zoom_fit", {QKeySequence("Ctrl+0")}},
                   [&workspace] { workspace.fitScene(); }),
        addCommand(menu, {Text::tr("&100%"), "zoom_actual", {QKeySequence("Ctrl+1")}},
                   [&camera] { camera.zoomAt(camera.screenCenter(), 1); }),
    });
    addSelectionCommand(menu, workspace.document(), {Text::tr("Go to the selection"), {}, {QKeySequence("F")}},
                        [&workspace] { workspace.showSelection(); });
}

} // namespace

QMenu* addViewMenu(QMenuBar& bar, Workspace& workspace) {
    QMenu* menu = bar.addMenu(Text::tr("&View"));
    ViewOptions& options = workspace.options();
    QToolBar& toolBar = workspace.toolBar();
    toolBar.addSeparator();
    addZoomCommands(menu, workspace);

    menu->addSeparator();
    toolBar.addSeparator();
    addViewModes(menu, workspace);
    menu->addSeparator();
    toolBar.addActions({

        addOption(menu, workspace, {Text::tr("Show outlines and markers"), "outlines", {QKeySequence("O")}},
                  options.showOutlines),
        addOption(
            menu, workspace,
            {Text::tr("Show grid"), "grid", {QKeySequence("G")}, Text::tr("While it is shown, drawing snaps to it.")},
            options.showGrid),
    });
    addNumber(workspace, Text::tr("Grid"), symbolOf(Unit::Pixels), options.gridSize, 1, 4096);

    menu->addSeparator();
    toolBar.addAction(addOption(
        menu, workspace, {Text::tr("Snap"), "snap", {QKeySequence("Shift+S")}, Text::tr("Holding Ctrl inverts it.")},
        options.snap));
    addOption(menu, workspace, {Text::tr("Snap to the grid, while it is shown")}, options.snapToGrid);
    addOption(menu, workspace, {Text::tr("Snap to pixels")}, options.snapToPixels);
    addOption(menu, workspace, {Text::tr("Snap to vertices")}, options.snapToVertices);

    QAction* tolerance = addNumber(workspace, Text::tr("Wand tolerance"), {}, options.wandTolerance, 0, 255);
    tolerance->setVisible(false);
    QObject::connect(&workspace.tools(), &ToolBox::currentChanged, tolerance, [tolerance, &workspace] {
        tolerance->setVisible(qobject_cast<const WandTool*>(&workspace.tools().current()) != nullptr);
    });

    menu->addSeparator();
    QMenu* panels = menu->addMenu(Text::tr("&Panels"));
    panels->addActions(workspace.panelToggles());
    addCommand(panels, {Text::tr("Reset the layout")}, [&workspace] { workspace.resetLayout(); });
    return menu;
}

} // namespace gloam

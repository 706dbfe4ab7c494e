#include "editor/window/edit_commands.h"
#include "editor/window/menus.h"
#include "effects/document/edits.h"

#include <QMenuBar>

namespace gloam {
namespace {

void addOrderCommands(QMenu* menu, Document& document) {
    const auto add = [&](const ActionLook& look, Restack how) {
        addSelectionEdit(menu, document, look, [how](const Snapshot& now) {
            return EditResult{restacked(now.scene, now.hierarchy, now.selection, how), now.selection};
        });
    };
    add({Text::tr("Bring to front"), {}, {QKeySequence("Ctrl+Shift+Up")}}, Restack::ToFront);
    add({Text::tr("Bring forward"), "raise", {QKeySequence("Ctrl+Up")}}, Restack::Forward);
    add({Text::tr("Send backward"), "lower", {QKeySequence("Ctrl+Down")}}, Restack::Backward);
    add({Text::tr("Send to back"), {}, {QKeySequence("Ctrl+Shift+Down")}}, Restack::ToBack);
}

void addAlignCommands(QMenu* menu, Document& document) {
    const auto add = [&](const ActionLook& look, int axis, double share) {
        addSelectionEdit(menu, document, look, [axis, share](const Snapshot& now) {
            return EditResult{aligned(now.scene, now.hierarchy, now.frame, now.selection, axis, share), now.selection};
        });
    };
    add({Text::tr("Align left"), "align_left"}, 0, 0);
    add({Text::tr("Align centres"), "align_center"}, 0, 0.5);
    add({Text::tr("Align right"), "align_right"}, 0, 1);
    add({Text::tr("Align top"), "align_top"}, 1, 0);
    add({Text::tr("Align middles"), "align_middle"}, 1, 0.5);
    add({Text::tr("Align bottom"), "align_bottom"}, 1, 1);
}

/// Turns the flag off if it is on in all the selected objects, and otherwise on.
Edit toggling(bool Object::* flag, std::string_view key) {
    return [=](const Snapshot& now) {
        const bool isOn = std::ranges::all_of(now.selection, [&](const Id& id) { return now.scene.find(id)->*flag; });
        return EditResult{withField(now.scene, now.selection, key, [&](const Value&) { return !isOn; }), now.selection};
    };
}

} // namespace

QMenu* addObjectMenu(QMenuBar& bar, Workspace& workspace) {
    QMenu* menu = bar.addMenu(Text::tr("&Object"));
    Document& document = workspace.document();

    addSelectionCommand(menu, document, {Text::tr("&Rename"), {}, {QKeySequence(Qt::Key_F2)}}, [&workspace] {
        workspace.raisePanel(workspace.outliner());
        workspace.outliner().view().renameSelected();
    });
    addSelectionEdit(menu, document, {Text::tr("&Group"), "group", {QKeySequence("Ctrl+G")}},
                     [](const Snapshot& now) { return grouped(now.scene, now.hierarchy, now.selection); });
    addSelectionEdit(menu, document, {Text::tr("&Ungroup"), {}, {QKeySequence("Ctrl+Shift+G")}},
                     [](const Snapshot& now) { return ungrouped(now.scene, now.hierarchy, now.selection); });
    addSelectionEdit(menu, document, {Text::tr("Reroll the seed"), "dice", {QKeySequence("Shift+R")}},
                     [](const Snapshot& now) {
                         return EditResult{rerolled(now.scene, now.hierarchy, now.selection), now.selection};
                     });
    addSelectionCommand(menu, document, {Text::tr("Save as a &preset…"), "presets"}, [&workspace] {
        workspace.raisePanel(workspace.presets());
        workspace.presets().saveSelection();
    });
    menu->addSeparator();
    addOrderCommands(menu->addMenu(Text::tr("&Order")), document);
    addAlignCommands(menu->addMenu(Text::tr("&Align")), document);
    menu->addSeparator();
    addSelectionEdit(menu, document, {Text::tr("Hide or show"), "eye", {QKeySequence("H")}},
                     toggling(&Object::visible, "visible"));
    addSelectionEdit(menu, document, {Text::tr("Lock or unlock"), "lock", {QKeySequence("Ctrl+L")}},
                     toggling(&Object::locked, "locked"));
    addCommand(menu, {Text::tr("Solo or show all"), "solo", {QKeySequence("/")}},
               [&document] { document.setSolo(document.solo().isEmpty() ? document.selection() : IdSet()); });
    return menu;
}

} // namespace gloam

#include "editor/window/actions.h"
#include "editor/window/menus.h"
#include "effects/document/arranging.h"
#include "effects/document/edits.h"

#include <QMenuBar>

namespace gloam {
namespace {

void addOrderCommands(QMenu* menu, Document& document) {
    const auto add = [&](const ActionLook& look, Restack how) {
        addSelectionCommand(menu, document, look, [&document, how, name = look.text] {
            document.edit(name, restacked(document.scene(), document.hierarchy(), document.selection(), how));
        });
    };
    add({Text::tr("Bring to front"), {}, {QKeySequence("Ctrl+Shift+Up")}}, Restack::ToFront);
    add({Text::tr("Bring forward"), "raise", {QKeySequence("Ctrl+Up")}}, Restack::Forward);
    add({Text::tr("Send backward"), "lower", {QKeySequence("Ctrl+Down")}}, Restack::Backward);
    add({Text::tr("Send to back"), {}, {QKeySequence("Ctrl+Shift+Down")}}, Restack::ToBack);
}

void addAlignCommands(QMenu* menu, Document& document) {
    const auto add = [&](const ActionLook& look, int axis, double share) {
        addSelectionCommand(menu, document, look, [&document, axis, share, name = look.text] {
            document.edit(name, aligned(document.scene(), document.hierarchy(), document.frame(), document.selection(),
                                        axis, share));
        });
    };
    add({Text::tr("Align left"), "align_left"}, 0, 0);
    add({Text::tr("Align centres"), "align_center"}, 0, 0.5);
    add({Text::tr("Align right"), "align_right"}, 0, 1);
    add({Text::tr("Align top"), "align_top"}, 1, 0);
    add({Text::tr("Align middles"), "align_middle"}, 1, 0.5);
    add({Text::tr("Align bottom"), "align_bottom"}, 1, 1);
}

/// Turns it off if it is on in all the selected objects, and otherwise on.
void addSwitch(QMenu* menu, Document& document, const ActionLook& look, bool Object::* member, std::string_view key) {
    addSelectionCommand(menu, document, look, [&document, member, key, name = look.text] {
        const bool isOn =
            std::ranges::all_of(document.selection(), [&](const Id& id) { return document.scene().find(id)->*member; });
        document.edit(name,
                      withField(document.scene(), document.selection(), key, [&](const Value&) { return !isOn; }));
    });
}

} // namespace

QMenu* addObjectMenu(QMenuBar& bar, Workspace& workspace) {
    QMenu* menu = bar.addMenu(Text::tr("&Object"));
    Document& document = workspace.document();

    addSelectionCommand(menu, document, {Text::tr("&Rename"), {}, {QKeySequence(Qt::Key_F2)}}, [&workspace] {
        workspace.raisePanel(workspace.outliner());
        workspace.outliner().view().renameSelected();
    });
    addSelectionCommand(menu, document, {Text::tr("&Group"), "group", {QKeySequence("Ctrl+G")}}, [&document] {
        const EditResult result = grouped(document.scene(), document.hierarchy(), document.selection());
        document.edit(Text::tr("Group"), result.scene, result.selection);
    });
    addSelectionCommand(menu, document, {Text::tr("&Ungroup"), {}, {QKeySequence("Ctrl+Shift+G")}}, [&document] {
        const EditResult result = ungrouped(document.scene(), document.hierarchy(), document.selection());
        document.edit(Text::tr("Ungroup"), result.scene, result.selection);
    });
    menu->addSeparator();
    addOrderCommands(menu->addMenu(Text::tr("&Order")), document);
    addAlignCommands(menu->addMenu(Text::tr("&Align")), document);
    menu->addSeparator();
    addSwitch(menu, document, {Text::tr("Hide or show"), "eye", {QKeySequence("H")}}, &Object::visible, "visible");
    addSwitch(menu, document, {Text::tr("Lock or unlock"), "lock", {QKeySequence("Ctrl+L")}}, &Object::locked,
              "locked");
    addCommand(menu, {Text::tr("Solo or show all"), "solo", {QKeySequence("/")}},
               [&document] { document.setSolo(document.solo().isEmpty() ? document.selection() : IdSet()); });
    return menu;
}

} // namespace gloam

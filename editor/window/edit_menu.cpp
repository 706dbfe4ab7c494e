#include "editor/window/edit_commands.h"
#include "editor/window/menus.h"
#include "effects/core/error.h"
#include "effects/document/copying.h"
#include "effects/document/edits.h"
#include "effects/document/picking.h"
#include "effects/scene/scene_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>
#include <QToolBar>

namespace gloam {
namespace {

void addHistoryCommands(QMenu* menu, Workspace& workspace) {
    QUndoStack* history = &workspace.document().history();
    QAction* undo = addCommand(menu, {Text::tr("&Undo"), "undo", {QKeySequence::Undo}}, [history] { history->undo(); });
    QAction* redo =
        addCommand(menu, {Text::tr("&Redo"), "redo", {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")}},
                   [history] { history->redo(); });
    const auto refresh = [=] {
        undo->setEnabled(history->canUndo());
        redo->setEnabled(history->canRedo());
        undo->setText(Text::tr("&Undo %1").arg(history->undoText().toLower()).trimmed());
        redo->setText(Text::tr("&Redo %1").arg(history->redoText().toLower()).trimmed());
    };
    QObject::connect(history, &QUndoStack::indexChanged, menu, refresh);
    refresh();
    workspace.toolBar().addActions({undo, redo});
}

EditResult withoutSelection(const Snapshot& now) {
    const std::vector<Id> unlocked = movable(now.scene, now.selection);
    if (unlocked.size() < outermost(now.scene, now.selection).size())
        throw Error(Text::tr("Part of the selection is locked. Unlock it first, with the padlock in the outliner."));
    return {without(now.scene, now.hierarchy, now.selection), {}};
}

EditResult shifted(const EditResult& result, Vec2 offset) {
    return {
        transformed(result.scene, outermost(result.scene, result.selection), Affine::translation(offset), Keys::Move),
        result.selection};
}

/// The clipboard holds a scene as text, so objects can also be pasted from a message or into a text editor.
void copy(Workspace& workspace, bool cuts) {
    QString text;
    const auto edit = [&](const Snapshot& now) {
        text = QString::fromUtf8(writeScene(excerpt(now.scene, now.hierarchy, now.selection), {}));
        return cuts ? withoutSelection(now) : EditResult{now.scene, now.selection};
    };
    if (runEdit(&workspace, workspace.document(), cuts ? Text::tr("Cut") : Text::tr("Copy"), edit))
        QGuiApplication::clipboard()->setText(text);
}

Rect extentOfAll(const Scene& scene, const std::shared_ptr<Assets>& assets) {
    Evaluator evaluator(Evaluator::Wanted::Everything, assets);
    evaluator.update(stageAt(scene));
    return extentOf(evaluator.frame(), evaluator.hierarchy(), std::array{Id()});
}

/// At the pointer, if that is on the viewport; otherwise where they stood, unless that is out of sight.
void paste(Workspace& workspace, Kinds kinds, bool inPlace) {
    const QString text = QGuiApplication::clipboard()->text();
    if (!text.contains("\"gloam\"")) {
        workspace.banner().display({Text::tr("The clipboard holds no Gloam objects.")});
        return;
    }
    const ViewOptions& options = workspace.options();
    const double step = options.snap && options.snapToGrid && options.showGrid ? options.gridSize : 1;
    const auto edit = [&, visible = workspace.camera().visibleArea(), pointer = workspace.viewport().pointerPosition(),
                       assets = workspace.document().assets()](const Snapshot& now) {
        const Scene source = readScene(text.toUtf8(), kinds, Text::tr("The clipboard"), {});
        const Rect extent = inPlace ? Rect() : extentOfAll(source, assets);
        const Vec2 target = pointer.value_or(visible.intersects(extent) ? extent.center() : visible.center());
        return shifted(pasted(now.scene, now.hierarchy, source),
                       extent.isEmpty() ? Vec2() : roundedTo(target - extent.center(), step));
    };
    runEdit(&workspace, workspace.document(), Text::tr("Paste"), edit);
}

void selectAll(Document& document) {
    IdSet ids;
    ids.reserve(qsizetype(document.scene().objectCount()));
    document.frame().forEach([&](const FrameItem& item) {
        if (!item.locked && (hasMarker(item) || !item.occluders.empty() || !item.pictures.empty()))
            ids.insert(item.id);
    });
    document.select(ids);
}

} // namespace

QMenu* addEditMenu(QMenuBar& bar, Workspace& workspace, Kinds kinds) {
    QMenu* menu = bar.addMenu(Text::tr("&Edit"));
    Document& document = workspace.document();
    addHistoryCommands(menu, workspace);

    menu->addSeparator();
    addSelectionCommand(menu, document, {Text::tr("Cu&t"), {}, {QKeySequence::Cut}},
                        [&workspace] { copy(workspace, true); });
    addSelectionCommand(menu, document, {Text::tr("&Copy"), {}, {QKeySequence::Copy}},
                        [&workspace] { copy(workspace, false); });
    addCommand(menu, {Text::tr("&Paste"), {}, {QKeySequence::Paste}},
               [&workspace, kinds] { paste(workspace, kinds, false); });
    addCommand(menu, {Text::tr("Paste in place"), {}, {QKeySequence("Ctrl+Shift+V")}},
               [&workspace, kinds] { paste(workspace, kinds, true); });
    addSelectionEdit(menu, document, {Text::tr("D&uplicate"), "duplicate", {QKeySequence("Ctrl+D")}},
                     [&workspace](const Snapshot& now) {
                         // A step aside, so that the copy can be seen.
                         return shifted(duplicated(now.scene, now.hierarchy, now.selection),
                                        Vec2{1, 1} * workspace.options().gridSize);
                     });
    addSelectionEdit(menu, document,
                     {Text::tr("&Delete"), "delete", {QKeySequence(Qt::Key_Delete), QKeySequence(Qt::Key_Backspace)}},
                     withoutSelection);

    menu->addSeparator();
    addCommand(menu, {Text::tr("Select &all"), {}, {QKeySequence::SelectAll}}, [&document] { selectAll(document); });
    addSelectionCommand(menu, document, {Text::tr("Select &none"), {}, {QKeySequence("Ctrl+Shift+A")}},
                        [&document] { document.select({}); });
    addCommand(menu, {Text::tr("&Find object"), "search", {QKeySequence::Find}}, [&workspace] {
        workspace.raisePanel(workspace.outliner());
        workspace.outliner().focusSearch();
    });
    return menu;
}

} // namespace gloam

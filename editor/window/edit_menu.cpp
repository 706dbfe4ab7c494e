#include "editor/window/actions.h"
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

/// A command acts on the real scene, never on what a tool has half drawn.
std::function<void()> guarded(Document& document, const std::function<void()>& run) {
    return [&document, run] {
        try {
            Q_EMIT document.interrupted();
            run();
        } catch (const Error& error) {
            Q_EMIT document.failed(messageOf(error));
        }
    };
}

void addHistoryCommands(QMenu* menu, Workspace& workspace) {
    QUndoStack* history = &workspace.document().history();
    QAction* undo = addCommand(menu, {Text::tr("&Undo"), "undo", QKeySequence::keyBindings(QKeySequence::Undo)},
                               [history] { history->undo(); });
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

/// The clipboard holds a scene as text, so objects can also be pasted from a message or into a text editor.
void copy(const Document& document) {
    QGuiApplication::clipboard()->setText(
        QString::fromUtf8(writeScene(excerpt(document.scene(), document.hierarchy(), document.selection()), {})));
}

/// At the pointer, if that is on the viewport; otherwise where they stood, unless that is out of sight.
void paste(Workspace& workspace, Kinds kinds, bool inPlace) {
    const QByteArray text = QGuiApplication::clipboard()->text().toUtf8();
    if (!text.contains("\"gloam\""))
        throw Error(Text::tr("The clipboard holds no Gloam objects."));
    Document& document = workspace.document();
    const Scene source = readScene(text, kinds, Text::tr("The clipboard"), {});
    EditResult result = pasted(document.scene(), document.hierarchy(), source);

    Evaluator evaluator(Evaluator::Wanted::Everything, document.assets());
    evaluator.update(source);
    std::vector<Id> roots;
    for (const Hierarchy::Child& child : evaluator.hierarchy().childrenOf({}))
        roots.push_back(child.id);
    const Rect extent = extentOf(evaluator.frame(), evaluator.hierarchy(), roots);
    const Rect visible = workspace.camera().visibleArea();
    if (!inPlace && !extent.isEmpty()) {
        const Vec2 target = workspace.viewport().pointerPosition().value_or(
            visible.intersects(extent) ? extent.center() : visible.center());
        const ViewOptions& options = workspace.options();
        const Vec2 offset = roundedTo(target - extent.center(),
                                      options.snap && options.snapToGrid && options.showGrid ? options.gridSize : 1);
        result.scene =
            transformed(result.scene, outermost(result.scene, result.selection), Affine::translation(offset));
    }
    document.edit(Text::tr("Paste"), result.scene, result.selection);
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

QAction* addSelectionCommand(QMenu* menu, Document& document, const ActionLook& look,
                             const std::function<void()>& run) {
    QAction* action = addCommand(menu, look, guarded(document, run));
    action->setEnabled(false);
    QObject::connect(&document, &Document::selectionChanged, action,
                     [action, &document] { action->setEnabled(!document.selection().isEmpty()); });
    return action;
}

QMenu* addEditMenu(QMenuBar& bar, Workspace& workspace, Kinds kinds) {
    QMenu* menu = bar.addMenu(Text::tr("&Edit"));
    Document& document = workspace.document();
    const auto remove = [&document](const QString& name) {
        document.edit(name, without(document.scene(), document.hierarchy(), document.selection()));
    };

    addHistoryCommands(menu, workspace);
    menu->addSeparator();
    addSelectionCommand(menu, document, {Text::tr("Cu&t"), {}, {QKeySequence::Cut}}, [&document, remove] {
        copy(document);
        remove(Text::tr("Cut"));
    });
    addSelectionCommand(menu, document, {Text::tr("&Copy"), {}, {QKeySequence::Copy}}, [&document] { copy(document); });
    addCommand(menu, {Text::tr("&Paste"), {}, {QKeySequence::Paste}},
               guarded(document, [&workspace, kinds] { paste(workspace, kinds, false); }));
    addCommand(menu, {Text::tr("Paste in place"), {}, {QKeySequence("Ctrl+Shift+V")}},
               guarded(document, [&workspace, kinds] { paste(workspace, kinds, true); }));
    addSelectionCommand(
        menu, document, {Text::tr("D&uplicate"), "duplicate", {QKeySequence("Ctrl+D")}}, [&document, &workspace] {
            // A step aside, so that the copy can be seen.
            const EditResult copies = duplicated(document.scene(), document.hierarchy(), document.selection());
            const Affine aside = Affine::translation(Vec2{1, 1} * workspace.options().gridSize);
            document.edit(Text::tr("Duplicate"),
                          transformed(copies.scene, outermost(copies.scene, copies.selection), aside),
                          copies.selection);
        });
    addSelectionCommand(
        menu, document,
        {Text::tr("&Delete"), "delete", {QKeySequence(Qt::Key_Delete), QKeySequence(Qt::Key_Backspace)}},
        [remove] { remove(Text::tr("Delete")); });
    menu->addSeparator();
    addCommand(menu, {Text::tr("Select &all"), {}, {QKeySequence::SelectAll}},
               guarded(document, [&document] { selectAll(document); }));
    addSelectionCommand(menu, document, {Text::tr("Select &none"), {}, {QKeySequence("Ctrl+Shift+A")}},
                        [&document] { document.select({}); });
    addCommand(menu, {Text::tr("&Find object"), "search", {QKeySequence::Find}}, [&workspace] {
        workspace.raisePanel(workspace.outliner());
        workspace.outliner().focusSearch();
    });
    return menu;
}

} // namespace gloam

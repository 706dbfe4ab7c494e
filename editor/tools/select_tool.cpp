#include "editor/tools/select_tool.h"

#include "editor/viewport/object_marks.h"
#include "editor/window/edit_commands.h"
#include "effects/core/error.h"
#include "effects/document/edits.h"
#include "effects/document/picking.h"

#include <QApplication>

namespace gloam {
namespace {

std::optional<Vec2> arrowOf(const QKeyEvent& event) {
    const Vec2 direction = arrowDirection(event.key());
    return direction == Vec2() || event.modifiers().testFlag(Qt::ControlModifier) ? std::nullopt
                                                                                  : std::optional(direction);
}

Grip asVertex(Grip grip) {
    grip.role = Grip::Role::Vertex;
    return grip;
}

} // namespace

SelectTool::SelectTool(const ToolContext& context) : Tool(context) {
    const auto forget = [this] {
        handles_.reset();
        chosenVertex_.reset();
    };
    connect(&document(), &Document::sceneChanged, this, forget);
    connect(&document(), &Document::selectionChanged, this, forget);
    connect(&document(), &Document::momentChanged, this, [this] { handles_.reset(); });
    connect(&document(), &Document::sceneChanged, this,
            [this](bool inStructure) { awaitsFrame_ = inStructure && document().isEvaluating(); });
    connect(&document(), &Document::frameChanged, this, [this] {
        handles_.reset();
        awaitsFrame_ = false;
    });
}

const Handles& SelectTool::handles() {
    return handles_ ? *handles_ : handles_.emplace(context());
}

std::vector<Id> SelectTool::objectsUnder(const Pointer& pointer) const {
    std::vector<Id> ids = context().objectsAt(document().frame(), pointer.scene);
    // Level art can be dragged once it has been selected on purpose.
    if (ids.empty())
        for (const FrameItem* item : picturesAt(document().frame(), pointer.scene))
            if (!item->locked && document().selection().contains(item->id))
                ids.push_back(item->id);
    return withWholes(document().scene(), ids, openWholes(document().scene(), document().selection()));
}

void SelectTool::press(const Pointer& pointer) {
    const Gesture& gesture = gesture_.emplace(
        Gesture{pointer, handles().gripAt(pointer.scene), objectsUnder(pointer), document().selection()});
    const Scene& scene = document().scene();
    const auto isSelected = [&](const Id& id) { return scene.isWithin(*scene.find(id), document().selection()); };
    if (!gesture.grip && !gesture.under.empty() && !pointer.holds(Qt::ShiftModifier)) {
        // A selected object under the front one stays selected, so that it can be dragged after cycling to it.
        // A marker comes first all the same: it would be out of reach over a large selected wall.
        const FrameItem* front = document().frame().find(gesture.under.front());
        const bool keeps = std::ranges::any_of(gesture.under, [&](const Id& id) {
            return isSelected(id) && (id == lastCycled_ || hasMarker(*document().frame().find(id)) || id == front->id);
        });
        if (!keeps)
            document().select({front->id});
    }
}

void SelectTool::move(const Pointer& pointer) {
    if (!gesture_) {
        hover(pointer);
        return;
    }
    Gesture& gesture = *gesture_;
    if (!gesture.drag && !gesture.box && context().isDrag(gesture.pressed, pointer))
        startDragging(gesture);

    if (gesture.drag) {
        document().preview(gesture.drag->sceneAt(pointer), gesture.drag->selection);
    } else if (gesture.box) {
        gesture.box = Rect::between(gesture.pressed.scene, pointer.scene);
        const QList<Id> touched = objectsIn(document().frame(), *gesture.box).values();
        const std::vector<Id> wholes = withWholes(document().scene(), touched, {});
        const IdSet boxed(wholes.begin(), wholes.end());
        document().select(gesture.pressed.holds(Qt::ShiftModifier) ? boxed + gesture.selectionBefore : boxed);
        Q_EMIT changed();
    }
}

void SelectTool::hover(const Pointer& pointer) {
    const std::optional<Grip> grip = handles().gripAt(pointer.scene);
    const std::vector<Id> under = grip ? std::vector<Id>() : objectsUnder(pointer);
    const Id object = under.empty() ? Id() : under.front();
    if (object == hoveredObject_ && (grip && hoveredGrip_ ? grip->isSameAs(*hoveredGrip_) : !grip && !hoveredGrip_))
        return;
    hoveredGrip_ = grip;
    hoveredObject_ = object;
    Q_EMIT changed();
}

void SelectTool::startDragging(Gesture& gesture) {
    hoveredObject_ = {};
    const auto grabbed = std::ranges::find_if(gesture.under, [&](const Id& id) {
        return document().scene().isWithin(*document().scene().find(id), document().selection());
    });
    try {
        if (gesture.grip)
            gesture.drag = gripDrag(context(), gesture.pressed, handles(), *gesture.grip);
        else if (grabbed != gesture.under.end())
            gesture.drag = moveDrag(context(), gesture.pressed, *grabbed);
    } catch (const Error& error) {
        Q_EMIT document().failed(messageOf(error));
    }
    if (!gesture.drag)
        gesture.box = Rect();
}

void SelectTool::release(const Pointer& pointer) {
    move(pointer);
    const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt);
    if (!gesture)
        return;
    if (gesture->drag)
        document().commit(gesture->drag->name);
    else if (!gesture->box)
        click(*gesture);
    if (gesture->grip && (gesture->grip->role == Grip::Role::Vertex || gesture->grip->role == Grip::Role::NewVertex))
        chosenVertex_ = asVertex(*gesture->grip);
    hover(pointer);
}

void SelectTool::click(const Gesture& gesture) {
    chosenVertex_.reset();
    if (gesture.grip) {
        if (gesture.grip->role == Grip::Role::NewVertex)
            insertVertex(*gesture.grip);
        return;
    }
    IdSet selection = gesture.selectionBefore;
    const std::vector<Id>& under = gesture.under;
    if (gesture.pressed.holds(Qt::ShiftModifier)) {
        if (!under.empty() && !selection.remove(under.front()))
            selection.insert(under.front());
        document().select(selection);
        return;
    }
    if (under.empty() || (under.size() == 1 && isLevelArt(*document().frame().find(under.front())))) {
        document().select({});
        return;
    }

    // Each click on the same spot goes one object deeper.
    const bool cycles = selection.size() == 1 && document().selection() == selection;
    const auto current = cycles ? std::ranges::find(under, *selection.cbegin()) : under.end();
    lastCycled_ = current == under.end() || current + 1 == under.end() ? under.front() : current[1];
    document().select({lastCycled_});
    Q_EMIT objectClicked(lastCycled_);
}

void SelectTool::insertVertex(const Grip& grip) {
    document().edit(tr("Insert vertex"), withVertex(document().scene(), handles().objects().front(), grip));
    chosenVertex_ = asVertex(grip);
}

bool SelectTool::doubleClick(const Pointer& pointer) {
    if (handles().gripAt(pointer.scene))
        return false;
    if (const std::optional<Grip> side = handles().sideAt(pointer.scene)) {
        insertVertex(*side);
        return true;
    }
    if (!objectsUnder(pointer).empty())
        return false;
    const std::vector<const FrameItem*> art = picturesAt(document().frame(), pointer.scene);
    const auto unlocked = std::ranges::find(art, false, &FrameItem::locked);
    if (unlocked != art.end())
        document().select({(*unlocked)->id});
    return unlocked != art.end();
}

void SelectTool::leave() {
    hoveredGrip_.reset();
    hoveredObject_ = {};
}

bool SelectTool::prepareMenu(const Pointer& pointer) {
    if (cancel())
        return false;
    press({pointer.scene, pointer.screen});
    gesture_.reset();
    return true;
}

bool SelectTool::wantsKey(const QKeyEvent& event) const {
    // Mid-drag, a shortcut would act on a scene that is not yet real.
    return gesture_ || arrowOf(event) || (chosenVertex_ && isDeleteKey(event));
}

void SelectTool::key(const QKeyEvent& event) {
    if (gesture_) {
        if (event.matches(QKeySequence::Undo))
            cancel();
        return;
    }
    if (const std::optional<Vec2> arrow = arrowOf(event)) {
        const double step = event.modifiers().testFlag(Qt::ShiftModifier) ? context().options.gridSize : 1;
        const auto nudge = [&](const Snapshot& now) {
            return EditResult{
                transformed(now.scene, movable(now.scene, now.selection), Affine::translation(*arrow * step)),
                now.selection};
        };
        runEdit(QApplication::activeWindow(), document(), tr("Nudge"), nudge, "nudge");
    } else if (chosenVertex_) {
        document().edit(tr("Delete vertex"),
                        withoutVertex(document().scene(), handles().objects().front(), *chosenVertex_));
    }
}

bool SelectTool::cancel() {
    const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt);
    if (!gesture)
        return std::exchange(chosenVertex_, std::nullopt).has_value();
    document().cancelPreview();
    if (gesture->box)
        document().select(gesture->selectionBefore);
    return true;
}

void SelectTool::draw(Overlay& overlay) {
    if (gesture_ && gesture_->box) {
        overlay.box(*gesture_->box, overlayColor::hovered);
        return;
    }
    if (const FrameItem* item = document().frame().find(hoveredObject_);
        item && !document().selection().contains(item->id))
        drawOutline(overlay, *item, overlayColor::hovered);
    if (!awaitsFrame_)
        handles().draw(overlay, hoveredGrip_, chosenVertex_);
}

QString SelectTool::hint() const {
    if (gesture_ && gesture_->drag)
        return gesture_->drag->hint;
    if (hoveredGrip_) {
        switch (hoveredGrip_->role) {
        case Grip::Role::Vertex: return tr("Drag to move this vertex, or click it and press Delete.");
        case Grip::Role::NewVertex: return tr("Drag to insert a vertex. A double click on any side inserts one too.");
        case Grip::Role::Aim: return tr("Drag to point it. Shift turns in steps of 15°.");
        case Grip::Role::Measure:
        case Grip::Role::Radius: return tr("Drag to change the %1.").arg(hoveredGrip_->field->label.toLower());
        case Grip::Role::Link:
            return tr("Drag to a %1, or to empty ground to make one.")
                .arg(hoveredGrip_->field->targetKind->label.toLower());
        case Grip::Role::Scale: return tr("Drag to scale.");
        case Grip::Role::Rotate: return tr("Drag to rotate.");
        }
    }
    if (const Object* object = hoveredObject_.isEmpty() ? nullptr : document().scene().find(hoveredObject_))
        return tr("%1: drag to move, Alt-drag to copy, Shift-click to add. Click again for what is beneath.")
            .arg(object->label());
    return tr(
        "Click or drag a box to select. Double-click picks art. Space or the middle button pans; the wheel zooms.");
}

Qt::CursorShape SelectTool::cursor() const {
    if (!hoveredGrip_)
        return Qt::ArrowCursor;
    if (hoveredGrip_->role != Grip::Role::Scale)
        return Qt::PointingHandCursor;
    const Vec2 share = hoveredGrip_->share;
    if (share.x == 0.5 || share.y == 0.5)
        return share.x == 0.5 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    return share.x == share.y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

} // namespace gloam

#pragma once

#include "editor/viewport/overlay.h"
#include "editor/viewport/view_options.h"
#include "effects/document/document.h"

#include <QKeyEvent>

namespace gloam {

struct Pointer {
    Vec2 scene;
    Vec2 screen;
    Qt::KeyboardModifiers modifiers;

    bool holds(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

inline bool isDeleteKey(const QKeyEvent& event) {
    return event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
}

/// Zero for any other key.
Vec2 arrowDirection(int key);

/// The nearest offset that is level, upright or at 45°.
Vec2 straightened(Vec2 offset);

/// What tools work on.
struct ToolContext {
    /// Corners go on the grid's crossings. Centres may also go halfway between, to sit in the middle of a tile.
    enum class Snapping { Corner, Center };

    Document& document;
    const Camera& camera;
    const ViewOptions& options;

    /// Ctrl turns snapping off if it is on, and on if it is off.
    bool snaps(const Pointer& pointer) const { return options.snap != pointer.holds(Qt::ControlModifier); }
    /// To a vertex of an object that is not within `ignored`, else to the grid if it is shown, else to a pixel.
    Vec2 snapped(Vec2 point, const Pointer& pointer, Snapping what = Snapping::Corner, const IdSet& ignored = {}) const;
    double snappedLength(double length, const Pointer& pointer) const;
    /// To 15° with Shift.
    double snappedAngle(double degrees, const Pointer& pointer) const {
        return roundedTo(degrees, pointer.holds(Qt::ShiftModifier) ? 15 : snaps(pointer) ? 1 : 0.01);
    }
    /// Those that a click here could mean, the likeliest first.
    std::vector<Id> objectsAt(const Frame& frame, Vec2 point) const;
    /// Whether the pointer has moved far enough that this is a drag and not a click.
    bool isDrag(const Pointer& pressed, const Pointer& now) const {
        return distance(pressed.screen, now.screen) > 4 * camera.pixelRatio();
    }
};

/// One way of using the left mouse button in the viewport.
class Tool : public QObject {
    Q_OBJECT

public:
    explicit Tool(const ToolContext& context) : context_(context) {}

    /// Called when the user picks the tool. False if it cannot be used after all.
    virtual bool prepare(QWidget* /*window*/) { return true; }

    /// Called when the user picks another.
    virtual void putAway() {}

    virtual void press(const Pointer&) {}
    /// With or without the button down.
    virtual void move(const Pointer&) {}
    virtual void release(const Pointer&) {}
    /// False to have it treated as another press.
    virtual bool doubleClick(const Pointer&) { return false; }
    virtual void leave() {}
    /// On a right click. True if the object menu should open.
    virtual bool prepareMenu(const Pointer&) {
        conclude();
        return false;
    }

    /// A key that the tool wants goes to it, even if it is a shortcut.
    virtual bool wantsKey(const QKeyEvent&) const { return false; }
    virtual void key(const QKeyEvent&) {}
    /// Key_unknown stands for all, when the keyboard goes elsewhere.
    virtual void keyReleased(int /*key*/) {}
    /// Drops the gesture under way, leaving the document as it was. False if there is none.
    virtual bool cancel() { return false; }

    /// Ends the gesture under way, keeping it if it amounts to something.
    virtual void conclude() { cancel(); }

    /// Whether it is for tracing over the art.
    virtual bool tracesArt() const { return false; }
    virtual void draw(Overlay&) {}
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }

Q_SIGNALS:
    /// What it draws, its hint or its cursor changed.
    void changed();
    /// With no drag.
    void objectClicked(const gloam::Id& id);

protected:
    const ToolContext& context() const { return context_; }
    Document& document() const { return context_.document; }

private:
    ToolContext context_;
};

} // namespace gloam

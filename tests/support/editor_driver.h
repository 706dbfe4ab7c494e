#pragma once

#include "editor/window/main_window.h"
#include "tests/support/random_edits.h"
#include "tests/support/scenes.h"
#include "tests/support/virtual_display.h"

#include <QTemporaryDir>
#include <QTest>

namespace gloam::test {

/// Gives the test program settings and a recovery folder of its own, empty unless `keep`, and the real theme.
void isolateFromUser(bool keep = false);

/// Works a real window with mouse and key events that take the window system's way in. Places are in the scene.
class EditorDriver {
public:
    explicit EditorDriver(Kinds kinds = allKinds());

    MainWindow& window() { return window_; }
    Document& document() { return window_.document(); }
    const Scene& scene() { return document().scene(); }
    Workspace& workspace() { return window_.workspace(); }
    QString pathOf(const QString& name) const { return folder_.filePath(name); }
    QByteArray sceneBytes();

    /// Writes "scene.gloam" and opens it, at 100%.
    void open(const QString& objects, const QString& settings = "'size': [640, 360], 'ambient': '#404040'");
    void activate();
    /// Until the viewport shows the document as it is.
    void settle();

    void moveTo(Vec2 at, Qt::KeyboardModifiers modifiers = {});
    void press(Vec2 at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void release(Vec2 at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(Vec2 at, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(Vec2 at);
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {});
    void keys(const QString& sequence);
    void type(const QString& text);
    void dropFiles(const QStringList& paths, Vec2 at);
    /// Runs the menu command with this text.
    void command(const QString& text);

    // On any other widget, in its own coordinates.
    void click(QWidget* widget, QPoint at, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton);
    void click(QWidget* widget) { click(widget, widget->rect().center()); }
    void drag(QWidget* widget, QPoint from, QPoint to, bool releases = true);

    /// The scene's part of the viewport.
    QImage picture();
    QPointF toViewport(Vec2 at);
    /// Of the inspector.
    QWidget* editorOf(const QString& key);
    /// The ids, sorted, with spaces between.
    QString selection();
    /// The only selected object.
    const Object& selected();

    template <class T>
    T valueOf(const Object& object, std::string_view key) {
        return std::get<T>(object.kind->field(key)->get(object));
    }
    template <class T>
    T valueOf(const char* id, std::string_view key) {
        return valueOf<T>(*scene().find(Id(id)), key);
    }

private:
    void mouse(QTest::MouseAction action, QWidget* widget, QPoint at, Qt::MouseButton button,
               Qt::KeyboardModifiers modifiers);

    QTemporaryDir folder_;
    MainWindow window_;
};

// Each acts on the next dialog or menu of its sort to open, from within that dialog's own event loop.

void whenOpen(const std::function<bool(QWidget*)>& act);
/// Clicks the button. The box's text goes to `text`.
void answerWith(const QString& button, QString* text = nullptr);
void chooseFile(const QString& path);
void chooseFromMenu(const QString& text);

} // namespace gloam::test

namespace gloam {
inline char* toString(Vec2 point) {
    return QTest::toString(QString("(%1, %2)").arg(toText(point.x), toText(point.y)));
}
} // namespace gloam

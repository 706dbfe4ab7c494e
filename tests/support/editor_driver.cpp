#include "tests/support/editor_driver.h"

#include "editor/window/theme.h"
#include "effects/core/files.h"
#include "effects/scene/scene_file.h"

#include <QtWidgets>

namespace gloam::test {

void isolateFromUser(bool keep) {
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setOrganizationName("Gloam tests");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    applyTheme();
    if (keep)
        return;
    QSettings().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
}

EditorDriver::EditorDriver(Kinds kinds) : window_(kinds) {
    window_.show();
    activate();
}

void EditorDriver::activate() {
    QVERIFY(QTest::qWaitForWindowExposed(&window_));
    window_.raise();
    window_.activateWindow();
    QVERIFY(QTest::qWaitFor([&] { return QApplication::focusWindow() == window_.windowHandle(); }));
}

QByteArray EditorDriver::sceneBytes() {
    return writeScene(document().isPreviewing() ? scene() : document().storedScene(), {});
}

void EditorDriver::open(const QString& objects, const QString& settings) {
    writeFile(pathOf("scene.gloam"), sceneJson(objects, settings));
    QVERIFY(window_.session().open(pathOf("scene.gloam")));
    settle();
    keys("Ctrl+1");
}

void EditorDriver::settle() {
    do {
        QTest::qWait(1);
        workspace().viewport().repaint();
    } while (workspace().viewport().isBusy());
}

QPointF EditorDriver::toViewport(Vec2 at) {
    const Vec2 screen = workspace().camera().toScreen().map(at) / window_.devicePixelRatioF();
    return {screen.x, screen.y};
}

void EditorDriver::mouse(QTest::MouseAction action, QWidget* widget, QPoint at, Qt::MouseButton button,
                         Qt::KeyboardModifiers modifiers) {
    QTest::mouseEvent(action, window_.windowHandle(), button, modifiers, widget->mapTo(&window_, at));
    test::settle(document());
}

void EditorDriver::moveTo(Vec2 at, Qt::KeyboardModifiers modifiers) {
    mouse(QTest::MouseMove, &workspace().viewport(), toViewport(at).toPoint(), Qt::NoButton, modifiers);
}

void EditorDriver::press(Vec2 at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    moveTo(at, modifiers);
    mouse(QTest::MousePress, &workspace().viewport(), toViewport(at).toPoint(), button, modifiers);
}

void EditorDriver::release(Vec2 at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    const QPoint position = toViewport(at).toPoint();
    moveTo(at, modifiers);
    mouse(QTest::MouseRelease, &workspace().viewport(), position, button, modifiers);
}

void EditorDriver::click(Vec2 at, Qt::KeyboardModifiers modifiers) {
    press(at, modifiers);
    release(at, modifiers);
}

void EditorDriver::doubleClick(Vec2 at) {
    moveTo(at);
    mouse(QTest::MouseDClick, &workspace().viewport(), toViewport(at).toPoint(), Qt::LeftButton, {});
}

void EditorDriver::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers) {
    press(from, modifiers);
    moveTo(lerp(from, to, 0.5), modifiers);
    release(to, modifiers);
}

void EditorDriver::click(QWidget* widget, QPoint at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    QVERIFY(widget->isVisible());
    mouse(QTest::MouseMove, widget, at, Qt::NoButton, modifiers);
    mouse(QTest::MouseClick, widget, at, button, modifiers);
}

void EditorDriver::drag(QWidget* widget, QPoint from, QPoint to, bool releases) {
    mouse(QTest::MouseMove, widget, from, Qt::NoButton, {});
    mouse(QTest::MousePress, widget, from, Qt::LeftButton, {});
    mouse(QTest::MouseMove, widget, (from + to) / 2, Qt::NoButton, {});
    mouse(QTest::MouseMove, widget, to, Qt::NoButton, {});
    if (releases)
        mouse(QTest::MouseRelease, widget, to, Qt::LeftButton, {});
}

void EditorDriver::keys(const QString& sequence) {
    if (QApplication::focusWindow() != window_.windowHandle())
        activate();
    QTest::keySequence(window_.windowHandle(), QKeySequence(sequence));
    test::settle(document());
}

void EditorDriver::type(const QString& text) {
    for (const QChar letter : text)
        QTest::keyClick(window_.windowHandle(), letter.toLatin1());
    keys("Return");
}

void EditorDriver::dropFiles(const QStringList& paths, Vec2 at) {
    QMimeData data;
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
    data.setUrls(urls);
    const QPoint position = workspace().viewport().mapTo(&window_, toViewport(at).toPoint());
    QDragEnterEvent enter(position, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(position, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.windowHandle(), &enter);
    QApplication::sendEvent(window_.windowHandle(), &drop);
    settle();
}

void EditorDriver::command(const QString& text) {
    const QList<QAction*> actions = window_.findChildren<QAction*>();
    const auto found = std::ranges::find(actions, text, &QAction::iconText);
    QVERIFY2(found != actions.end() && (*found)->isEnabled(), qPrintable(text));
    (*found)->trigger();
    settle();
}

QImage EditorDriver::picture() {
    settle();
    const Rect area = workspace().camera().toScreen().mapBounds(scene().settings().bounds());
    return workspace().viewport().grabFramebuffer().copy(
        QRectF(area.min.x, area.min.y, area.size().x, area.size().y).toRect());
}

QWidget* EditorDriver::editorOf(const QString& key) {
    QTest::qWait(1); // For the layout.
    return window_.findChild<QWidget*>("form")->findChild<QWidget*>(key);
}

QString EditorDriver::selection() {
    QStringList ids;
    for (const Id& id : document().selection())
        ids.push_back(id.text());
    ids.sort();
    return ids.join(' ');
}

const Object& EditorDriver::selected() {
    return *scene().find(document().selection().size() == 1 ? *document().selection().begin() : Id());
}

void whenOpen(const std::function<bool(QWidget*)>& act) {
    auto* poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, [poll, act] {
        QWidget* top =
            QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
        if (top && act(top)) {
            poll->stop();
            poll->deleteLater();
        }
    });
    poll->start(5);
}

void answerWith(const QString& button, QString* text) {
    whenOpen([=](QWidget* top) {
        for (QPushButton* candidate : top->findChildren<QPushButton*>())
            if (candidate->text() == button) {
                if (const auto* box = qobject_cast<QMessageBox*>(top); box && text)
                    *text = box->text();
                QTest::mouseClick(candidate, Qt::LeftButton);
                return true;
            }
        return false;
    });
}

void chooseFile(const QString& path) {
    whenOpen([=](QWidget* top) {
        if (!qobject_cast<QFileDialog*>(top))
            return false;
        top->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(top)->accept();
        return true;
    });
}

void chooseFromMenu(const QString& text) {
    whenOpen([=](QWidget* top) {
        auto* menu = qobject_cast<QMenu*>(top);
        for (QAction* action : menu ? menu->actions() : QList<QAction*>())
            if (action->iconText() == text) {
                menu->setActiveAction(action);
                QTest::keyClick(menu, Qt::Key_Return);
            }
        return menu != nullptr;
    });
}

} // namespace gloam::test

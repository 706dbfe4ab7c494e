#include "editor/window/recent_files.h"
#include "editor/window/start_page.h"
#include "effects/core/files.h"
#include "effects/scene/problems.h"
#include "effects/scene/scene_file.h"
#include "tests/support/editor_driver.h"

#include <QtWidgets>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace gloam;
using namespace gloam::test;

namespace {

QString lamp(int x) {
    return QString("{'type': 'point_light', 'id': 'lamp', 'position': [%1, 100]},").arg(x);
}

QStringList autosaves() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery")
        .entryList({"*.gloam"});
}

void clickBanner(EditorDriver& editor, const QString& text) {
    QTRY_VERIFY(editor.workspace().banner().isVisible());
    editor.settle();
    for (QPushButton* button : editor.workspace().banner().findChildren<QPushButton*>())
        if (button->text() == text && button->isVisible()) {
            editor.click(button);
            editor.settle();
            return;
        }
    QFAIL("no such button");
}

#ifdef Q_OS_UNIX
/// Past this size a write kills the process, in the middle of the file, or with `failsQuietly` just fails.
void limitFileSize(rlim_t bytes, bool failsQuietly) {
    std::signal(SIGXFSZ, failsQuietly ? SIG_IGN : SIG_DFL);
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = std::min(bytes, limit.rlim_max);
    setrlimit(RLIMIT_FSIZE, &limit);
}

/// This program again, as the editor that dies: it adds a light at (300, 200) to the file, or to a new scene.
void editAndDie(const QString& path, const QString& how) {
    isolateFromUser(true);
    EditorDriver editor;
    if (path.isEmpty())
        editor.keys("Ctrl+N");
    else
        editor.window().session().open(path);
    editor.settle();
    editor.keys("Ctrl+1, L");
    editor.click({300, 200});
    QTRY_COMPARE(autosaves().size(), 1);
    if (how == "saving") {
        limitFileSize(100, false);
        editor.keys("Ctrl+S");
    }
    editor.press({50, 50});
    std::raise(SIGKILL);
}
#endif

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { isolateFromUser(); }

    void closingAsksAboutUnsavedWork() {
        EditorDriver editor;
        editor.open(lamp(100));
        editor.drag({100, 100}, {150, 100});
        QVERIFY(editor.window().isWindowModified());
        answerWith("Cancel");
        QVERIFY(!editor.window().close());
        answerWith("Cancel");
        editor.keys("Ctrl+N");
        QCOMPARE(editor.scene().objectCount(), 1);

        QTRY_COMPARE(autosaves().size(), 1);
        QVERIFY(RecoverySlot::takeOrphans().empty()); // Its window is alive.
        answerWith("Save");
        QVERIFY(editor.window().close());
        QVERIFY(readFile(editor.pathOf("scene.gloam")).contains("[150, 100]"));
        QVERIFY(autosaves().isEmpty());
    }

    void savingTakesWhatIsHalfTypedButLeavesAnUnchangedFileAlone() {
        EditorDriver editor;
        editor.open(lamp(100));
        const QByteArray asWritten = readFile(editor.pathOf("scene.gloam"));
        editor.keys("Ctrl+S");
        QCOMPARE(readFile(editor.pathOf("scene.gloam")), asWritten);

        editor.click(editor.editorOf("fps")->findChild<QLineEdit*>());
        editor.keys("6, 0, Ctrl+S");
        QVERIFY(readFile(editor.pathOf("scene.gloam")).contains("\"fps\": 60"));
    }

    void workComesBackAfterTheProcessIsKilled_data() {
        QTest::addColumn<bool>("hasFile");
        QTest::addColumn<QString>("how");
        QTest::newRow("while editing") << true << "editing";
        QTest::newRow("in the middle of a save") << true << "saving";
        QTest::newRow("never saved") << false << "editing";
    }

    void workComesBackAfterTheProcessIsKilled() {
#ifdef Q_OS_UNIX
        QFETCH(const bool, hasFile);
        QFETCH(const QString, how);
        const QTemporaryDir folder;
        const QString path = hasFile ? folder.filePath("level.gloam") : QString();
        writeFile(folder.filePath("level.gloam"), sceneJson(lamp(100), "'size': [640, 360]"));
        const QByteArray before = readFile(folder.filePath("level.gloam"));
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"--die", path, how});
        QVERIFY(victim.waitForFinished(60000));
        QCOMPARE(victim.exitStatus(), QProcess::CrashExit);
        QCOMPARE(victim.exitCode(), how == "saving" ? SIGXFSZ : SIGKILL);
        QCOMPARE(readFile(folder.filePath("level.gloam")), before);

        EditorDriver editor;
        answerWith("Ask me next time");
        offerRecovery(editor.window());
        answerWith("Recover");
        offerRecovery(editor.window());
        QCOMPARE(editor.scene().objectCount(), hasFile ? 2 : 1);
        QVERIFY(editor.sceneBytes().contains("[300, 200]") && editor.window().isWindowModified());
        QCOMPARE(autosaves().size(), 1);

        if (!hasFile)
            chooseFile(folder.filePath("new.gloam"));
        editor.keys("Ctrl+S");
        QCOMPARE(readFile(hasFile ? path : folder.filePath("new.gloam")), editor.sceneBytes());
        QVERIFY(autosaves().isEmpty());
#else
        QSKIP("Needs POSIX signals");
#endif
    }

    void aFailedSaveKeepsTheFileAndTheWork() {
#ifdef Q_OS_UNIX
        EditorDriver editor;
        editor.open(lamp(100));
        const QByteArray before = readFile(editor.pathOf("scene.gloam"));
        editor.drag({100, 100}, {150, 100});
        QTRY_COMPARE(autosaves().size(), 1);

        QString message;
        answerWith("Save");
        answerWith("OK", &message);
        limitFileSize(100, true);
        const bool closed = editor.window().close();
        limitFileSize(RLIM_INFINITY, false);
        QVERIFY(!closed && editor.window().isWindowModified());
        QVERIFY2(message.contains("scene.gloam: cannot be written"), qPrintable(message));
        QCOMPARE(readFile(editor.pathOf("scene.gloam")), before);
        QCOMPARE(autosaves().size(), 1);

        editor.keys("Ctrl+S");
        QCOMPARE(readFile(editor.pathOf("scene.gloam")), editor.sceneBytes());
#else
        QSKIP("Needs POSIX limits");
#endif
    }

    void aSceneChangedOnDiskReloadsIfCleanAndAsksIfNot() {
        EditorDriver editor;
        editor.open(lamp(100));
        const auto rewrite = [&](int x) {
            writeFile(editor.pathOf("scene.gloam"), sceneJson(lamp(x), "'size': [640, 360]"));
        };
        const auto x = [&] { return editor.valueOf<Vec2>("lamp", "position").x; };
        for (const int place : {200, 300}) {
            rewrite(place);
            QTRY_COMPARE(x(), place);
            QVERIFY(!editor.window().isWindowModified());
        }

        editor.drag({300, 100}, {350, 100});
        rewrite(400);
        clickBanner(editor, "Keep mine");
        QCOMPARE(x(), 350);
        answerWith("Cancel");
        editor.keys("Ctrl+S");
        QVERIFY(readFile(editor.pathOf("scene.gloam")).contains("400"));

        rewrite(500);
        clickBanner(editor, "Reload");
        QTRY_COMPARE(x(), 500);
        editor.keys("Ctrl+Z");
        QCOMPARE(x(), 350);
    }

    void aFileThatIsBrokenOrDeletedOnDiskLosesNothing() {
        EditorDriver editor;
        editor.open(lamp(100));
        writeFile(editor.pathOf("scene.gloam"), "<<<<<<< HEAD");
        clickBanner(editor, "Close");
        QCOMPARE(editor.scene().objectCount(), 1);
        QString message;
        answerWith("OK", &message);
        QVERIFY(!editor.window().session().open(editor.pathOf("scene.gloam")));
        QVERIFY(message.contains("scene.gloam:1:1: a merge conflict"));

        QFile::remove(editor.pathOf("scene.gloam"));
        QTRY_VERIFY(editor.window().isWindowModified());
        editor.keys("Ctrl+S");
        QCOMPARE(readFile(editor.pathOf("scene.gloam")), editor.sceneBytes());
    }

    void saveAsKeepsImagePathsWorking() {
        EditorDriver editor;
        auto* example = editor.window().findChild<StartPage*>()->findChild<QToolButton*>();
        editor.click(example);
        QTRY_VERIFY(editor.window().hasScene());
        QDir(editor.pathOf({})).mkpath("levels/第二");
        for (const char* name : {"mine.gloam", "levels/第二/copy.gloam"}) {
            chooseFile(editor.pathOf(name));
            editor.keys("Ctrl+Shift+S");
            const Scene saved = loadScene(editor.pathOf(name), allKinds());
            QVERIFY(saved.objectCount() > 50 && findProblems(saved, evaluate(saved)).empty());
            QCOMPARE(recentFiles().value(0), editor.pathOf(name));
        }
        QVERIFY(readFile(editor.pathOf("levels/第二/copy.gloam")).contains("\"../../mine_art/floor.png\""));
    }
};

int main(int argc, char** argv) {
#ifdef Q_OS_UNIX
    if (argc == 4 && argv[1] == std::string_view("--die")) {
        const QApplication application(argc, argv);
        editAndDie(argv[2], argv[3]);
        return 1;
    }
#endif
    return runOnVirtualDisplay<SessionTest>(argc, argv);
}

#include "session_test.moc"

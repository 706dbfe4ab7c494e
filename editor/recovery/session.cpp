#include "editor/recovery/session.h"

#include "editor/dialogs/file_dialogs.h"
#include "editor/dialogs/messages.h"
#include "editor/dialogs/task.h"
#include "editor/import/level_dialog.h"
#include "editor/window/recent_files.h"
#include "effects/core/error.h"
#include "effects/core/files.h"
#include "effects/document/examples.h"
#include "effects/document/level_art.h"
#include "effects/import/linking.h"
#include "effects/levels/read_level.h"
#include "effects/scene/scene_file.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QScopedValueRollback>

namespace gloam {
namespace {

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
}

SceneSource sourceOf(const QString& path, const QByteArray& bytes) {
    return {QFileInfo(path).completeBaseName(), path, digestOf(bytes)};
}

Scene starterScene() {
    Scene scene;
    scene.put(settingsKind().starter);
    return scene;
}

/// What is half drawn or half typed becomes an edit: the latter when its field loses the focus.
void finishEditing(Document& document) {
    Q_EMIT document.concluding();
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

} // namespace

Session::Session(Document& document, Kinds kinds, QWidget* window)
    : document_(document), kinds_(kinds), window_(window), source_{tr("Untitled")}, autosave_(document, source_) {
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Session::stateChanged);
    connect(&document, &Document::frameChanged, this, [this] { imageWatcher_.setPaths(document_.assets()->paths()); });
    connect(&imageWatcher_, &FileWatcher::changed, &document, &Document::reloadImage);
    connect(&sceneWatcher_, &FileWatcher::changed, this, &Session::followFile);
    connect(&autosave_, &Autosave::failed, this, [this](const QString& cause) {
        Q_EMIT noticed({tr("Autosave failed, so save your work soon. %1").arg(cause)});
    });
}

bool Session::startNew() {
    return confirmLeaving() && load(tr("Untitled"), [](Assets&, SceneSource&) { return starterScene(); });
}

bool Session::open(const QString& givenPath) {
    const QString path = QFileInfo(givenPath).absoluteFilePath();
    if (isLevelFile(path))
        return importLevel(path);
    const auto read = [&](Assets& assets, SceneSource& source) {
        if (isImageFile(path)) {
            const std::shared_ptr<ImageAsset> image = assets.image(path);
            if (image->pixels().isNull())
                throw Error(image->error());
            return withLevelArt(starterScene(), path, image->pixels().size());
        }
        const QByteArray bytes = readFile(path);
        if (!isBuiltIn(path))
            source = sourceOf(path, bytes);
        return readScene(bytes, kinds_, displayPath(path), folderOf(path));
    };
    if (!confirmLeaving() || !load(QFileInfo(path).completeBaseName(), read))
        return false;
    if (!isBuiltIn(path))
        rememberFolderOf(path);
    Q_EMIT stateChanged();
    return true;
}

bool Session::importLevel(const QString& path) {
    if (!confirmLeaving())
        return false;
    const std::optional<LinkedLevel> level = askToImport(window_, path);
    if (!level || !load(QFileInfo(level->name).fileName(),
                        [&](Assets&, SceneSource&) { return sceneOfLevel(*level, Progress()); }))
        return false;
    rememberFolderOf(path);
    document_.history().resetClean(); // What was picked in the dialog is work.
    return true;
}

bool Session::recover(std::shared_ptr<RecoverySlot> slot) {
    const auto read = [&](Assets&, SceneSource& source) {
        source = slot->source();
        return readScene(readFile(slot->scenePath()), kinds_, displayPath(slot->scenePath()), {});
    };
    if (!confirmLeaving() || !load(slot->source().name, read))
        return false;
    autosave_.adopt(std::move(slot));
    document_.history().resetClean();
    return true;
}

bool Session::load(const QString& name, const std::function<Scene(Assets&, SceneSource&)>& read) {
    Scene scene;
    Evaluator evaluator;
    SceneSource source{name};
    const auto work = [&](Progress& progress) {
        scene = withLevelsLinked(read(*evaluator.assets(), source), progress);
        progress.throwIfCancelled();
        evaluator.update(stageAt(scene), progress);
        progress.throwIfCancelled();
    };
    if (!runTask(window_, tr("Opening %1").arg(name), work))
        return false;
    autosave_.discard();
    document_.reset(scene, evaluator);
    setSource(source);
    Q_EMIT opened();
    return true;
}

void Session::setSource(SceneSource source) {
    source_ = std::move(source);
    sceneWatcher_.setPaths(source_.path.isEmpty() ? QStringList() : QStringList{source_.path});
    if (!source_.path.isEmpty())
        addRecentFile(source_.path);
    Q_EMIT noticed({});
    Q_EMIT stateChanged();
}

bool Session::save() {
    finishEditing(document_);
    if (source_.path.isEmpty())
        return saveAs();
    if (!QFileInfo::exists(source_.path))
        return saveTo(source_.path);
    if (!differsOnDisk())
        return !isModified() || saveTo(source_.path); // An unchanged file keeps its bytes, however it was laid out.

    const qsizetype answer =
        ask(window_, tr("Another program has changed %1.").arg(displayPath(source_.path)),
            tr("Saving over it loses those changes."), {tr("Save as…"), tr("Overwrite"), tr("Cancel")});
    return answer == 0 ? saveAs() : answer == 1 && saveTo(source_.path);
}

bool Session::saveAs() {
    finishEditing(document_);
    const QString suggestion = source_.path.isEmpty() ? source_.name + ".gloam" : source_.path;
    const QString path = askForSavePath(window_, tr("Save as"), suggestion, tr("Gloam scene"), {"gloam"});
    return !path.isEmpty() && saveTo(path);
}

bool Session::saveTo(const QString& path) {
    const QScopedValueRollback saving(isSaving_, true);
    const Scene before = document_.storedScene();
    Scene scene;
    SceneSource source;
    const auto work = [&](Progress&) {
        OutputFile file(path);
        scene = withOwnCopiesOfArt(before, path);
        const QByteArray bytes = writeScene(scene, folderOf(path));
        file.write(bytes);
        file.commit();
        source = sourceOf(path, bytes);
    };
    if (!runTask(window_, tr("Saving %1").arg(QFileInfo(path).fileName()), work))
        return false;
    if (!scene.isSameAs(before))
        document_.replace(tr("Copy the art beside the scene"), scene);
    document_.history().setClean();
    autosave_.discard();
    setSource(source);
    return true;
}

bool Session::close() {
    if (!confirmLeaving())
        return false;
    autosave_.discard();
    return true;
}

bool Session::confirmLeaving() {
    finishEditing(document_);
    if (!isModified())
        return true;
    const qsizetype answer = ask(window_, tr("Save the changes to %1?").arg(source_.name),
                                 tr("If you do not, they are lost."), {tr("Save"), tr("Discard"), tr("Cancel")});
    return answer == 0 ? save() : answer == 1;
}

bool Session::differsOnDisk() const {
    QFile file(source_.path);
    return !file.open(QIODevice::ReadOnly) || digestOf(file.readAll()) != source_.digest;
}

void Session::followFile() {
    if (isSaving_)
        return;
    if (!differsOnDisk()) {
        Q_EMIT noticed({});
        return;
    }
    if (!QFileInfo::exists(source_.path)) {
        document_.history().resetClean();
        Q_EMIT noticed({tr("%1 has been deleted or moved. Save to write it again.").arg(displayPath(source_.path))});
    } else if (!isModified() && !document_.isPreviewing() && !QApplication::activeModalWidget()) {
        reload();
    } else {
        Q_EMIT noticed(
            {tr("Another program has changed %1, and you have changes here too.")
                 .arg(QFileInfo(source_.path).fileName()),
             {{tr("Reload"), [this] { reload(); }}, {tr("Keep mine"), [this] { document_.history().resetClean(); }}}});
    }
}

void Session::reload() {
    Scene scene;
    SceneSource source;
    QString failure;
    const auto work = [&, path = source_.path](Progress& progress) {
        try {
            const QByteArray bytes = readFile(path);
            scene = withLevelsLinked(readScene(bytes, kinds_, displayPath(path), folderOf(path)), progress);
            source = sourceOf(path, bytes);
        } catch (const Error& error) {
            failure = messageOf(error); // Often a merge that is under way: no reason for a dialog.
        }
    };
    if (!runTask(window_, tr("Reloading %1").arg(source_.name), work))
        return;
    if (!failure.isEmpty()) {
        Q_EMIT noticed(
            {tr("The file has changed but cannot be read, so this is still the earlier scene. %1").arg(failure)});
        return;
    }
    // As an edit, so that Undo brings back what was here.
    document_.replace(tr("Reload from disk"), scene);
    document_.history().setClean();
    setSource(source);
    Q_EMIT reloaded();
}

} // namespace gloam

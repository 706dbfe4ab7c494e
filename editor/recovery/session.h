#pragma once

#include "editor/recovery/autosave.h"
#include "editor/recovery/file_watcher.h"
#include "editor/recovery/level_watcher.h"

namespace gloam {

/// Something to tell the user without interrupting them.
struct Notice {
    QString text;
    std::vector<std::pair<QString, std::function<void()>>> buttons;
};

/// Ties a window's document to its file: opening, saving, autosave, and changes made by other programs.
/// Whatever would drop unsaved work asks first. Failures are shown to the user, and give false.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Document& document, Kinds kinds, QWidget* window);

    const SceneSource& source() const { return source_; }
    bool isModified() const { return !document_.history().isClean(); }

    bool startNew();
    /// A scene, an example, or a level or an image to start a scene from.
    bool open(const QString& path);
    bool recover(std::shared_ptr<RecoverySlot> slot);
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    /// Asks about unsaved work, if there is any. If it returns true, that work is saved or given up.
    bool close();

Q_SIGNALS:
    /// Another scene is now in the document.
    void opened();
    /// The same scene, as another program has changed it.
    void reloaded();
    /// The name or `isModified` changed.
    void stateChanged();
    /// An empty one withdraws the last.
    void noticed(const gloam::Notice& notice);

private:
    bool confirmLeaving();
    bool importLevel(const QString& path);
    bool load(const QString& name, const std::function<Scene(Assets&, SceneSource&)>& read);
    void setSource(SceneSource source);
    bool differsOnDisk() const;
    void followFile();
    void reload();

    Document& document_;
    Kinds kinds_;
    QWidget* window_;
    SceneSource source_;
    bool isSaving_ = false;
    Autosave autosave_;
    FileWatcher sceneWatcher_;
    FileWatcher imageWatcher_;
    LevelWatcher levelWatcher_{document_};
};

} // namespace gloam

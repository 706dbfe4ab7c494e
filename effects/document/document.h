#pragma once

#include "effects/document/background_worker.h"
#include "effects/scene/evaluator.h"

#include <QUndoStack>

namespace gloam {

/// The scene being edited, with its selection, its history and its frame.
///
/// A gesture shows scenes with `preview`, and ends in `commit`, which makes one undo step, or in `cancelPreview`.
/// Edits are made to the scene as it is posed at the playhead; `unposed` says what they do to the stored one.
/// The frame is evaluated on another thread. It is ready when an edit returns, unless that takes long.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    /// Posed at the present moment.
    const Scene& scene() const { return animator_.stage().scene; }
    /// The same, without the gesture under way.
    const Scene& committedScene() const { return committedAnimator_.stage().scene; }
    /// What a file would hold.
    const Scene& storedScene() const { return committed_.scene; }
    const Animator& animator() const { return animator_; }
    const Moment& moment() const { return moment_; }
    const Hierarchy& hierarchy() const { return hierarchy_; }
    const IdSet& selection() const { return current_.selection; }
    QUndoStack& history() { return history_; }

    const Frame& frame() const { return frame_; }
    /// The scene that `frame` is of.
    const Scene& evaluatedScene() const { return evaluatedScene_; }
    bool isEvaluating() const { return worker_.isBusy(); }
    const std::shared_ptr<Assets>& assets() const { return assets_; }

    /// Starts afresh, with no history, from a scene that `loaded` has evaluated.
    void reset(const Scene& stored, const Evaluator& loaded);
    void setMoment(const Moment& moment);
    void setAutoKey(bool isOn) { autoKey_ = isOn; }
    void select(IdSet ids);

    /// One undo step. Steps in a row with the same `mergeKey`, if it is not empty, become one.
    void edit(const QString& name, const Scene& scene, std::optional<IdSet> selection = {},
              const QString& mergeKey = {});
    /// One undo step, to a stored scene.
    void replace(const QString& name, Scene stored);
    /// Puts a stored scene in the place of the present one, with no undo step. Not during a gesture.
    void amend(const Scene& stored);
    void preview(const Scene& scene, std::optional<IdSet> selection = {});
    void commit(const QString& name, const QString& mergeKey = {});
    void cancelPreview();
    bool isPreviewing() const { return !current_.scene.isSameAs(committed_.scene); }

    /// Soloing changes the frame, but not the scene, the history or any output.
    const IdSet& solo() const { return solo_; }
    void setSolo(IdSet ids);
    void reloadImage(const QString& path);

Q_SIGNALS:
    /// `inStructure`: objects were added, removed or moved in the hierarchy.
    void sceneChanged(bool inStructure);
    /// The posed scene may differ, but the stored one does not.
    void momentChanged();
    void frameChanged();
    void selectionChanged();
    /// Something else changed the scene, so a gesture that is under way must be dropped.
    void interrupted();
    /// The scene is about to be saved or left, so a gesture that is under way should be brought to an end.
    void concluding();
    void failed(const QString& message);

private:
    class Step;
    struct State {
        Scene scene;
        IdSet selection;
    };

    static QString stepText(const QString& name, const State& state);
    void show(State state);
    void restore(const State& state);
    void evaluate(bool mayBeQuick = true);
    BackgroundWorker::Job makeEvaluation();

    State current_;
    State committed_;
    Moment moment_;
    bool autoKey_ = false;
    Animator animator_;
    Animator committedAnimator_;
    Hierarchy hierarchy_;
    QUndoStack history_;
    IdSet solo_;
    QStringList staleImages_;

    Frame frame_;
    Scene evaluatedScene_;
    std::shared_ptr<Evaluator> evaluator_; ///< Touched only by jobs.
    std::shared_ptr<Assets> assets_;
    BackgroundWorker worker_;
};

} // namespace gloam

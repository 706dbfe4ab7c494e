#include "effects/document/document.h"

#include "effects/document/keying.h"

namespace gloam {
namespace {

/// Freeing a large scene or frame takes long enough to be felt.
template <class... Values>
void releaseInBackground(Values... values) {
    QThreadPool::globalInstance()->start([held = std::make_shared<std::optional<std::tuple<Values...>>>(
                                              std::in_place, std::move(values)...)] { held->reset(); });
}

} // namespace

/// Undo needs no code for any edit, because a scene is a value.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, QString mergeKey)
        : QUndoCommand(name),
          document_(document),
          before_(document.committed_),
          after_(document.current_),
          mergeKey_(std::move(mergeKey)) {}

    ~Step() override { releaseInBackground(std::move(before_), std::move(after_)); }

    void undo() override { document_.restore(before_); }
    void redo() override {
        if (std::exchange(isNew_, false))
            document_.committed_ = after_;
        else
            document_.restore(after_);
    }

    int id() const override { return mergeKey_.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Step&>(*other);
        if (next.mergeKey_ != mergeKey_ || next.before_.selection != after_.selection)
            return false;
        after_ = next.after_;
        return true;
    }

private:
    Document& document_;
    State before_;
    State after_;
    QString mergeKey_;
    bool isNew_ = true;
};

Document::Document() : worker_([this] { return makeEvaluation(); }) {
    connect(&worker_, &BackgroundWorker::failed, this, &Document::failed);
    Evaluator empty;
    empty.update({});
    reset({}, empty);
}

// A dying QUndoStack clears itself, and would tell widgets that are half gone.
Document::~Document() {
    history_.disconnect();
}

void Document::reset(const Scene& stored, const Evaluator& loaded) {
    Q_EMIT interrupted();
    releaseInBackground(std::move(evaluator_), std::move(frame_), std::move(evaluatedScene_), std::move(hierarchy_),
                        std::move(current_), std::move(committed_), std::exchange(animator_, {}),
                        std::move(committedAnimator_));
    evaluator_ = std::make_shared<Evaluator>(loaded);
    assets_ = loaded.assets();
    frame_ = loaded.frame();
    evaluatedScene_ = loaded.scene();
    hierarchy_ = loaded.hierarchy();
    committed_ = current_ = {stored, {}};
    moment_ = {};
    animator_.update(stored, moment_);
    committedAnimator_ = animator_;
    solo_.clear();
    history_.clear();
    Q_EMIT sceneChanged(true);
    Q_EMIT selectionChanged();
    Q_EMIT momentChanged();
    Q_EMIT frameChanged();
}

void Document::setMoment(const Moment& moment) {
    if (std::exchange(moment_, moment) == moment)
        return;
    animator_.update(current_.scene, moment_);
    if (isPreviewing())
        committedAnimator_.update(committed_.scene, moment_);
    else
        committedAnimator_ = animator_;
    evaluate();
    Q_EMIT momentChanged();
}

void Document::select(IdSet ids) {
    show({current_.scene, std::move(ids)});
    if (!isPreviewing())
        committed_.selection = current_.selection;
}

void Document::edit(const QString& name, const Scene& scene, std::optional<IdSet> selection, const QString& mergeKey) {
    const Scene wanted = Scene(scene); // It may be one of ours, which interrupting changes.
    if (isPreviewing())
        Q_EMIT interrupted();
    preview(wanted, std::move(selection));
    commit(name, mergeKey);
}

void Document::replace(const QString& name, Scene stored) {
    Q_EMIT interrupted();
    show({std::move(stored), current_.selection});
    commit(name);
}

void Document::amend(const Scene& stored) {
    committed_.scene = stored;
    show(committed_);
    committed_ = current_;
}

void Document::preview(const Scene& scene, std::optional<IdSet> selection) {
    const bool needsUnposing = autoKey_ || !committedAnimator_.animated().isEmpty();
    show({needsUnposing ? unposed(scene, committed_.scene, {moment_.frame, autoKey_}) : scene,
          std::move(selection).value_or(current_.selection)});
}

void Document::commit(const QString& name, const QString& mergeKey) {
    committedAnimator_ = animator_;
    if (isPreviewing())
        history_.push(new Step(*this, stepText(name, current_.selection.isEmpty() ? committed_ : current_), mergeKey));
    else
        committed_ = current_;
}

/// QUndoCommand shows the first line in the history, and the second in menus.
QString Document::stepText(const QString& name, const State& state) {
    if (state.selection.size() != 1)
        return name;
    return QString("%1: %2\n%1").arg(name, state.scene.find(*state.selection.begin())->label().simplified());
}

void Document::cancelPreview() {
    show(committed_);
}

void Document::setSolo(IdSet ids) {
    solo_ = std::move(ids);
    evaluate();
}

void Document::reloadImage(const QString& path) {
    staleImages_.push_back(path);
    evaluate();
}

void Document::restore(const State& state) {
    Q_EMIT interrupted();
    committed_ = state;
    show(state);
}

void Document::show(State state) {
    const bool sceneDiffers = !state.scene.isSameAs(current_.scene);
    const std::vector<ObjectChange> changes = Scene::differences(current_.scene, state.scene);
    const bool inStructure = std::ranges::any_of(changes, &ObjectChange::changesHierarchy);
    const auto isGone = [&](const Id& id) { return id.isEmpty() || !state.scene.find(id); };
    if ((inStructure || state.selection != current_.selection) &&
        std::ranges::any_of(std::as_const(state.selection), isGone))
        state.selection.removeIf(isGone);
    const bool selectionDiffers = state.selection != current_.selection;

    current_ = std::move(state);
    if (sceneDiffers) {
        animator_.update(current_.scene, moment_);
        if (!isPreviewing())
            committedAnimator_ = animator_;
        hierarchy_.update(changes);
        solo_.removeIf([&](const Id& id) { return !current_.scene.find(id); });
        evaluate(changes.size() < 2000);
        Q_EMIT sceneChanged(inStructure);
    }
    if (selectionDiffers)
        Q_EMIT selectionChanged();
}

void Document::evaluate(bool mayBeQuick) {
    const bool isBehind = worker_.isBusy();
    worker_.request();
    if (mayBeQuick && !isBehind)
        worker_.waitFor(std::chrono::milliseconds(10));
}

BackgroundWorker::Job Document::makeEvaluation() {
    return [this, evaluator = evaluator_, stage = animator_.stage(), solo = solo_,
            images = std::exchange(staleImages_, {})](const Progress& progress) {
        evaluator->update(stage, progress);
        if (solo != evaluator->solo())
            evaluator->setSolo(solo);
        for (const QString& path : images)
            evaluator->reloadImage(path);

        return [this, evaluator, scene = stage.scene, frame = evaluator->frame()] {
            if (evaluator != evaluator_)
                return; // Another file was opened meanwhile.
            releaseInBackground(std::exchange(frame_, frame), std::exchange(evaluatedScene_, scene));
            Q_EMIT frameChanged();
        };
    };
}

} // namespace gloam

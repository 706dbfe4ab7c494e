#include "editor/timeline/timeline_view.h"

#include "editor/tools/tool.h"

#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>

namespace gloam {
namespace {

constexpr int leftMargin = 10;

std::vector<KeyRef> shifted(std::vector<KeyRef> keys, int offset) {
    for (KeyRef& key : keys)
        key.frame += offset;
    return keys;
}

int firstFrameOf(const std::vector<KeyRef>& keys) {
    return std::ranges::min(keys, {}, &KeyRef::frame).frame;
}

} // namespace

TimelineView::TimelineView(Document& document, Playback& playback) : document_(document), playback_(playback) {
    setFocusPolicy(Qt::ClickFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Timeline"));
    verticalScrollBar()->setSingleStep(rowHeight);
    connect(&document, &Document::sceneChanged, this, &TimelineView::rebuild);
    connect(&document, &Document::momentChanged, this, &TimelineView::followPlayhead);
    connect(&document, &Document::selectionChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::interrupted, this, &TimelineView::cancelGesture);
    connect(&playback, &Playback::changed, this, &TimelineView::rebuild);
}

double TimelineView::xOf(double frame) const {
    return labelWidth + leftMargin + frame * frameWidth_ - horizontalScrollBar()->value();
}

int TimelineView::frameAt(int x) const {
    return int(std::clamp(std::round((x - xOf(0)) / frameWidth_), 0.0, double(limits::frames)));
}

QPoint TimelineView::pointAt(int frame, size_t row) const {
    return {qRound(xOf(frame)), rulerHeight + int(row) * rowHeight + rowHeight / 2 - verticalScrollBar()->value()};
}

std::vector<KeyRef> TimelineView::keysIn(const QRect& area) const {
    std::vector<KeyRef> keys;
    for (size_t row = 0; row < rows_.size(); ++row)
        if (rows_[row].field)
            for (const Key& key : document_.scene().find(rows_[row].object)->tracks.find(*rows_[row].field)->keys)
                if (area.contains(pointAt(key.frame, row)))
                    keys.push_back({rows_[row].object, rows_[row].field, key.frame});
    return keys;
}

void TimelineView::rebuild() {
    const bool wasEmpty = std::exchange(rows_, timelineRowsOf(document_)).empty();
    std::erase_if(selected_, [&](const KeyRef& key) { return !findKey(document_.scene(), key); });
    updateScrollBars();
    if (!wasEmpty || !rows_.empty() || !document_.isPreviewing())
        viewport()->update();
}

void TimelineView::followPlayhead() {
    updateScrollBars();
    const double x = xOf(playback_.frame());
    if (x < labelWidth || x > viewport()->width())
        horizontalScrollBar()->setValue(
            horizontalScrollBar()->value() +
            int(x - (gesture_ && x > labelWidth ? viewport()->width() : labelWidth + leftMargin)));
    viewport()->update();
}

void TimelineView::updateScrollBars() {
    if (!isZoomedByUser_ && !gesture_) // All in sight, as long as frames can still be told apart.
        frameWidth_ =
            std::clamp((viewport()->width() - labelWidth - 2.0 * leftMargin) / playback_.endFrame(), 3.0, 9.0);
    horizontalScrollBar()->setRange(0, int(std::max(playback_.endFrame(), playback_.frame()) * frameWidth_));
    horizontalScrollBar()->setPageStep(viewport()->width() - labelWidth);
    verticalScrollBar()->setRange(0, rulerHeight + int(rows_.size()) * rowHeight - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
}

bool TimelineView::event(QEvent* event) {
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr) {
        const bool editsKeys = isDeleteKey(*key) || key->matches(QKeySequence::Copy) || key->matches(QKeySequence::Cut);
        // With the keyboard here, Delete never deletes objects.
        event->setAccepted(gesture_ || editsKeys || key->matches(QKeySequence::Paste) ||
                           key->matches(QKeySequence::SelectAll));
        return true;
    }
    return QAbstractScrollArea::event(event);
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    if (gesture_)
        return;
    if (event->pos().y() >= rulerHeight) {
        pressOnRows(*event);
    } else if (event->button() == Qt::LeftButton && event->pos().x() >= labelWidth) {
        const bool setsRegion = event->pos().y() < loopStripHeight || event->modifiers().testFlag(Qt::ShiftModifier);
        gesture_ = {setsRegion ? Gesture::Type::Region : Gesture::Type::Scrub, event->pos()};
        mouseMoveEvent(event);
    }
    viewport()->update();
}

void TimelineView::pressOnRows(const QMouseEvent& event) {
    const QPoint at = event.pos();
    if (at.x() < labelWidth) {
        if (const auto row = size_t((at.y() - rulerHeight + verticalScrollBar()->value()) / rowHeight);
            row < rows_.size())
            document_.select({rows_[row].object});
        return;
    }

    std::vector<KeyRef> near = keysIn({at - QPoint(6, rowHeight / 2), QSize(13, rowHeight)});
    std::ranges::sort(near, {}, [&](const KeyRef& key) { return std::abs(xOf(key.frame) - at.x()); });
    const bool adds = event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (!adds && (near.empty() || !isSelected(near.front())))
        selected_.clear();
    if (!near.empty() && !isSelected(near.front()))
        selected_.push_back(near.front());
    else if (!near.empty() && adds)
        std::erase(selected_, near.front());

    if (event.button() == Qt::RightButton)
        showKeyMenu(event.globalPosition().toPoint());
    else if (near.empty() || !adds)
        gesture_ = {near.empty() ? Gesture::Type::Box : Gesture::Type::MoveKeys, at, at, selected_};
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    if (!gesture_)
        return;
    gesture_->now = event->pos();
    const int start = frameAt(gesture_->pressed.x());
    const int frame = frameAt(event->pos().x());
    switch (gesture_->type) {
    case Gesture::Type::Scrub: playback_.seek(frame); break;
    case Gesture::Type::Region:
        playback_.setRegion(Playback::Region{std::min(start, frame), std::max(start, frame)});
        break;
    case Gesture::Type::MoveKeys: moveKeys(*gesture_, event->modifiers().testFlag(Qt::AltModifier)); break;
    case Gesture::Type::Box:
        selected_ = gesture_->keysBefore;
        std::ranges::copy_if(keysIn(QRect::span(gesture_->pressed, gesture_->now).adjusted(-4, -4, 4, 4)),
                             std::back_inserter(selected_),
                             [&](const KeyRef& key) { return std::ranges::count(gesture_->keysBefore, key) == 0; });
    }
    viewport()->update();
}

void TimelineView::moveKeys(const Gesture& gesture, bool copies) {
    const std::vector<KeyRef>& keys = gesture.keysBefore;
    const int offset = std::max(qRound((gesture.now.x() - gesture.pressed.x()) / frameWidth_), -firstFrameOf(keys));
    const Scene before = document_.committedScene();
    document_.preview(withKeysFrom(copies ? before : withoutKeys(before, keys), before, keys, offset));
    selected_ = shifted(keys, offset);
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Gesture> gesture =
        event->button() == Qt::LeftButton ? std::exchange(gesture_, std::nullopt) : std::nullopt;
    if (!gesture)
        return;
    if (gesture->type == Gesture::Type::MoveKeys)
        document_.commit(event->modifiers().testFlag(Qt::AltModifier) ? tr("Copy keys") : tr("Move keys"));
    // A click, on a key or on nothing, goes to that frame.
    if (gesture->now == gesture->pressed && gesture->type != Gesture::Type::Region)
        playback_.seek(gesture->type == Gesture::Type::MoveKeys && selected_.size() == 1 ? selected_.front().frame
                                                                                         : frameAt(gesture->now.x()));
    viewport()->update();
}

bool TimelineView::cancelGesture() {
    const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt);
    if (gesture && gesture->type == Gesture::Type::MoveKeys) {
        document_.cancelPreview();
        selected_ = gesture->keysBefore;
    }
    return gesture.has_value();
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const double frame = (event->position().x() - xOf(0)) / frameWidth_;
    isZoomedByUser_ = true;
    frameWidth_ = std::clamp(frameWidth_ * std::exp2(event->angleDelta().y() / 240.0), 0.1, 40.0);
    updateScrollBars();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(xOf(frame) - event->position().x()));
    viewport()->update();
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !cancelGesture())
        selected_.clear();
    if (gesture_)
        return;
    if (event->matches(QKeySequence::Copy) || event->matches(QKeySequence::Cut))
        copyKeys();
    if (isDeleteKey(*event) || event->matches(QKeySequence::Cut))
        deleteKeys();
    else if (event->matches(QKeySequence::Paste))
        pasteKeys();
    else if (event->matches(QKeySequence::SelectAll))
        selected_ = keysIn(QRect(QPoint(-1'000'000'000, -1'000'000'000), QPoint(1'000'000'000, 1'000'000'000)));
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        playback_.seek(playback_.frame() + (event->key() == Qt::Key_Left ? -1 : 1));
    viewport()->update();
}

void TimelineView::copyKeys() {
    copied_ = selected_;
    copiedFrom_ = document_.scene();
}

void TimelineView::pasteKeys() {
    if (copied_.empty())
        return;
    const int offset = playback_.frame() - firstFrameOf(copied_);
    selected_ = shifted(copied_, offset);
    document_.edit(tr("Paste keys"), withKeysFrom(document_.scene(), copiedFrom_, copied_, offset));
}

void TimelineView::deleteKeys() {
    document_.edit(tr("Delete keys"), withoutKeys(document_.scene(), selected_));
}

void TimelineView::showKeyMenu(QPoint globalPosition) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (size_t i = 0; i < easings().size() && !selected_.empty(); ++i) {
        const auto easing = Easing(i);
        QAction* action = menu->addAction(easings()[i].label, this, [this, easing] {
            document_.edit(tr("Change easing"), withEasing(document_.scene(), selected_, easing));
        });
        action->setCheckable(true);
        action->setChecked(std::ranges::all_of(
            selected_, [&](const KeyRef& key) { return findKey(document_.scene(), key)->easing == easing; }));
    }
    menu->addSeparator();
    menu->addAction(tr("Copy keys"), this, &TimelineView::copyKeys)->setEnabled(!selected_.empty());
    menu->addAction(tr("Paste at the playhead"), this, &TimelineView::pasteKeys)->setEnabled(!copied_.empty());
    menu->addAction(tr("Delete keys"), this, &TimelineView::deleteKeys)->setEnabled(!selected_.empty());
    menu->popup(globalPosition);
}

} // namespace gloam

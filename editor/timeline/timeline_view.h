#pragma once

#include "editor/timeline/playback.h"
#include "editor/timeline/timeline_rows.h"
#include "effects/document/keying.h"

#include <QAbstractScrollArea>

namespace gloam {

/// The ruler, the party's lanes and the keys. A drag on the ruler scrubs; keys are selected and dragged beneath it.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    static constexpr int rulerHeight = 26;
    /// The top of the ruler, where a drag sets the loop region.
    static constexpr int loopStripHeight = 8;
    static constexpr int rowHeight = 18;
    static constexpr int labelWidth = 160;

    TimelineView(Document& document, Playback& playback);

    const std::vector<TimelineRow>& rows() const { return rows_; }
    /// In viewport(): the middle of a frame on a row.
    QPoint pointAt(int frame, size_t row) const;

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent*) override { updateScrollBars(); }
    void paintEvent(QPaintEvent* event) override;

private:
    struct Gesture {
        enum class Type { Scrub, Region, MoveKeys, Box };

        Type type = Type::Scrub;
        QPoint pressed;
        QPoint now;
        std::vector<KeyRef> keysBefore;
    };

    double xOf(double frame) const;
    int frameAt(int x) const;
    std::vector<KeyRef> keysIn(const QRect& area) const;
    bool isSelected(const KeyRef& key) const { return std::ranges::count(selected_, key) > 0; }

    void rebuild();
    void followPlayhead();
    void updateScrollBars();

    void pressOnRows(const QMouseEvent& event);
    void moveKeys(const Gesture& gesture, bool copies);
    bool cancelGesture();
    void copyKeys();
    void pasteKeys();
    void deleteKeys();
    void showKeyMenu(QPoint globalPosition);

    void paintRow(QPainter& painter, size_t row) const;
    void paintLane(QPainter& painter, size_t member, const QRectF& band) const;
    void paintKeys(QPainter& painter, const TimelineRow& row, const QRectF& band) const;
    void paintRuler(QPainter& painter) const;

    Document& document_;
    Playback& playback_;
    std::vector<TimelineRow> rows_;
    double frameWidth_ = 9;
    bool isZoomedByUser_ = false;
    std::vector<KeyRef> selected_;
    std::optional<Gesture> gesture_;
    std::vector<KeyRef> copied_;
    Scene copiedFrom_;
};

} // namespace gloam

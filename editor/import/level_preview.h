#pragma once

#include "effects/kinds/level/level_link.h"

#include <QWidget>

namespace gloam {

/// Shows a level's art with its walls and its objects marked, and reports where the user points.
class LevelPreview : public QWidget {
    Q_OBJECT

public:
    LevelPreview();

    void setSource(std::shared_ptr<const LevelSource> source);
    void setWalls(std::shared_ptr<const std::vector<Shape>> walls);
    void setMarks(std::vector<Vec2> places);
    QPointF toWidget(Vec2 place) const;

Q_SIGNALS:
    void clicked(gloam::Vec2 place);
    void boxed(const gloam::Rect& area);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void fit();
    Vec2 toLevel(QPointF point) const;
    void drawWalls(QPainter& painter, const Rect& visible) const;

    std::shared_ptr<const LevelSource> source_;
    std::shared_ptr<const std::vector<Shape>> walls_;
    std::vector<Vec2> marks_;
    /// From the level to the widget.
    Affine view_;
    QPointF pressed_;
    QPointF mouse_;
    bool isBoxing_ = false;
};

} // namespace gloam

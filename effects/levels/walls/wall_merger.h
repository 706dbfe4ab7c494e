#pragma once

#include "effects/core/progress.h"
#include "effects/geometry/shape.h"

#include <QRect>

#include <deque>

namespace gloam {

/// Unites up to millions of small shapes. It works on each square of a grid by itself, and then puts together again
/// those outlines that the grid cut although they are small.
class WallMerger {
public:
    /// A shape that is added at any number of places.
    struct Pattern {
        Shape shape;
        Rect bounds;
        bool isBox = false;
    };

    /// What lies in no square that touches `area` is dropped.
    explicit WallMerger(const Rect& area);

    /// Lasts as long as the merger. Null for an empty shape.
    const Pattern* patternOf(Shape shape);
    void add(const Pattern& pattern, Vec2 offset);

    /// A shape for each outline, with its holes.
    std::vector<Shape> merge(const Progress& progress) const;

private:
    struct Square {
        std::vector<Rect> boxes;
        std::vector<std::pair<const Pattern*, Vec2>> others;
    };

    Rect areaOf(size_t square) const;
    Shape unionIn(size_t square) const;

    QRect range_;
    std::vector<Square> squares_;
    std::deque<Pattern> patterns_;
};

} // namespace gloam

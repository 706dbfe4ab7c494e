#pragma once

#include "effects/core/rect.h"
#include "effects/core/shared_table.h"

namespace gloam {

/// Finds values by their bounds. Each lies in one cell: the one that holds its centre, in the finest of a stack of
/// grids whose cells are at least its size. Copies share their storage.
template <class Value>
class SpatialGrid {
public:
    void insert(const Rect& bounds, const Value& value) {
        const int level = levelOf(bounds);
        cells_[keyOf(level, bounds.center())].push_back({bounds, value});
        ++population_[level];
    }

    /// `bounds` are those that the value was inserted with.
    void remove(const Rect& bounds, const Value& value) {
        const int level = levelOf(bounds);
        const quint64 key = keyOf(level, bounds.center());
        Cell& cell = cells_[key];
        population_[level] -= std::erase_if(cell, [&](const Entry& entry) { return entry.value == value; });
        if (cell.empty())
            cells_.erase(key);
    }

    /// Calls visit(value) for each value whose bounds touch `area`, in no particular order.
    template <class Visit>
    void query(const Rect& area, const Visit& visit) const {
        const auto visitCell = [&](const Cell& cell) {
            for (const Entry& entry : cell)
                if (entry.bounds.intersects(area))
                    visit(entry.value);
        };
        if (area.isEmpty() || cells_.size() == 0)
            return;
        if ((area.size().x / finestCell + 1) * (area.size().y / finestCell + 1) > double(cells_.size()) + 64) {
            cells_.forEach(visitCell);
            return;
        }
        for (int level = 0; level < levels; ++level) {
            if (population_[level] == 0)
                continue;
            const Rect centers = area.grown(cellSize(level) / 2);
            for (qint64 y = indexOf(level, centers.min.y); y <= indexOf(level, centers.max.y); ++y)
                for (qint64 x = indexOf(level, centers.min.x); x <= indexOf(level, centers.max.x); ++x)
                    if (const Cell* cell = cells_.find(keyOf(level, x, y)))
                        visitCell(*cell);
        }
    }

    bool isEmpty() const { return cells_.size() == 0; }

private:
    static constexpr int levels = 28;
    static constexpr double finestCell = 256;

    struct Entry {
        Rect bounds;
        Value value;
    };
    using Cell = std::vector<Entry>;

    static double cellSize(int level) { return finestCell * double(1 << level); }
    static qint64 indexOf(int level, double coordinate) { return qint64(std::floor(coordinate / cellSize(level))); }

    static int levelOf(const Rect& bounds) {
        int level = 0;
        while (level + 1 < levels && cellSize(level) < bounds.longestSide())
            ++level;
        return level;
    }

    static quint64 keyOf(int level, qint64 x, qint64 y) {
        constexpr quint64 mask = (1 << 29) - 1;
        return quint64(level) << 58 | (quint64(y) & mask) << 29 | (quint64(x) & mask);
    }
    static quint64 keyOf(int level, Vec2 point) {
        return keyOf(level, indexOf(level, point.x), indexOf(level, point.y));
    }

    SharedTable<quint64, Cell> cells_;
    std::array<size_t, levels> population_{};
};

} // namespace gloam

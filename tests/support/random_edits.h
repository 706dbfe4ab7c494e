#pragma once

#include "effects/document/document.h"

#include <random>

namespace gloam::test {

/// Makes seeded edits of every sort that the editor has, over every kind and field that it is given.
class RandomEditor {
public:
    RandomEditor(Document& document, Kinds kinds, unsigned seed) : document_(document), kinds_(kinds), random_(seed) {}

    void editOnce();
    /// "kind.field" for each field that an edit has changed.
    const QSet<QString>& changedFields() const { return changedFields_; }

private:
    size_t below(size_t count) { return random_() % count; }
    double between(double least, double most) { return least + (most - least) * double(random_()) / 0x1p32; }
    Value valueFor(const Field& field);
    std::vector<Id> allIds() const;
    IdSet someIds();
    void add();
    void changeField();
    void rearrange();

    Document& document_;
    Kinds kinds_;
    std::mt19937 random_;
    size_t added_ = 0;
    QSet<QString> changedFields_;
};

/// Until its frame is of its scene.
void settle(const Document& document);
void load(Document& document, const Scene& scene);

} // namespace gloam::test

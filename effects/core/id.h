#pragma once

#include <QHashFunctions>
#include <QSet>
#include <QString>

namespace gloam {

/// An object's identity, as written in the file. The empty id means "no object".
class Id {
public:
    Id() = default;
    explicit Id(QString text) : text_(std::move(text)), hash_(text_.isEmpty() ? 0 : ::qHash(text_)) {}

    /// Random, so that objects added on two branches do not collide when the branches merge.
    static Id random();

    const QString& text() const { return text_; }
    bool isEmpty() const { return text_.isEmpty(); }

    friend bool operator==(const Id& a, const Id& b) { return a.hash_ == b.hash_ && a.text_ == b.text_; }
    friend size_t qHash(const Id& id, size_t seed = 0) { return id.hash_ ^ seed; }

private:
    QString text_;
    size_t hash_ = 0;
};

using IdSet = QSet<Id>;

} // namespace gloam

#pragma once

#include <QHashFunctions>
#include <QSharedData>

#include <algorithm>
#include <array>
#include <vector>

namespace gloam {

/// A hash table whose copies share their storage in 4,096 chunks. A copy is free, a write copies one chunk, and
/// comparing two related tables skips the chunks they share. Copies may be used on different threads.
/// The order of visits is unspecified.
template <class Key, class Value>
class SharedTable {
public:
    size_t size() const { return size_; }

    const Value* find(const Key& key) const {
        const size_t hash = qHash(key);
        return findIn(child(child(root_.constData(), hash % fanOut), hash / fanOut % fanOut), key);
    }

    /// Adds a default value if the key is absent.
    Value& operator[](const Key& key) {
        std::vector<Entry>& entries = writableChunk(key);
        if (const auto found = std::ranges::find(entries, key, &Entry::key); found != entries.end())
            return found->value;
        ++size_;
        entries.push_back({key, {}});
        return entries.back().value;
    }

    void erase(const Key& key) {
        size_ -= std::erase_if(writableChunk(key), [&](const Entry& entry) { return entry.key == key; });
    }

    /// Calls visit(value).
    template <class Visit>
    void forEach(const Visit& visit) const {
        forEachUnsharedChunk({}, *this, [&](const Chunk*, const Chunk* chunk) {
            for (const Entry& entry : chunk->entries)
                visit(entry.value);
        });
    }

    /// Calls visit(oldValue, newValue) wherever the two differ. An absent value is a default one.
    template <class Visit>
    static void forEachDifference(const SharedTable& before, const SharedTable& after, const Visit& visit) {
        const Value absent{};
        forEachUnsharedChunk(before, after, [&](const Chunk* oldChunk, const Chunk* newChunk) {
            for (size_t i = 0; newChunk && i < newChunk->entries.size(); ++i) {
                const Entry& entry = newChunk->entries[i];
                const Value* old = findIn(oldChunk, entry.key);
                if (!old || *old != entry.value)
                    visit(old ? *old : absent, entry.value);
            }
            for (size_t i = 0; oldChunk && i < oldChunk->entries.size(); ++i)
                if (!findIn(newChunk, oldChunk->entries[i].key))
                    visit(oldChunk->entries[i].value, absent);
        });
    }

    bool sharesAllWith(const SharedTable& other) const { return root_.constData() == other.root_.constData(); }

private:
    static constexpr size_t fanOut = 64;

    struct Entry {
        Key key;
        Value value;
    };
    struct Chunk : QSharedData {
        std::vector<Entry> entries;
    };
    template <class Child>
    struct Node : QSharedData {
        std::array<QSharedDataPointer<Child>, fanOut> children;
    };

    template <class Child>
    static const Child* child(const Node<Child>* node, size_t index) {
        return node ? node->children[index].constData() : nullptr;
    }

    template <class T>
    static T& writable(QSharedDataPointer<T>& pointer) {
        if (!pointer.constData())
            pointer.reset(new T);
        return *pointer;
    }

    static const Value* findIn(const Chunk* chunk, const Key& key) {
        if (!chunk)
            return nullptr;
        const auto found = std::ranges::find(chunk->entries, key, &Entry::key);
        return found == chunk->entries.end() ? nullptr : &found->value;
    }

    template <class Visit>
    static void forEachUnsharedChunk(const SharedTable& a, const SharedTable& b, const Visit& visit) {
        for (size_t i = 0; i < fanOut; ++i) {
            const Node<Chunk>* branchA = child(a.root_.constData(), i);
            const Node<Chunk>* branchB = child(b.root_.constData(), i);
            for (size_t j = 0; branchA != branchB && j < fanOut; ++j)
                if (child(branchA, j) != child(branchB, j))
                    visit(child(branchA, j), child(branchB, j));
        }
    }

    std::vector<Entry>& writableChunk(const Key& key) {
        const size_t hash = qHash(key);
        return writable(writable(writable(root_).children[hash % fanOut]).children[hash / fanOut % fanOut]).entries;
    }

    QSharedDataPointer<Node<Node<Chunk>>> root_;
    size_t size_ = 0;
};

} // namespace gloam

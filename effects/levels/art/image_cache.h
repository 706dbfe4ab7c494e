#pragma once

#include <QImage>

#include <list>
#include <map>
#include <mutex>
#include <optional>

namespace gloam {

/// Keeps the images that were used last. Safe to use from any thread.
template <class Key>
class ImageCache {
public:
    explicit ImageCache(qsizetype budgetBytes) : budget_(budgetBytes) {}

    std::optional<QImage> find(const Key& key) {
        const std::scoped_lock lock(mutex_);
        const auto found = byKey_.find(key);
        if (found == byKey_.end())
            return std::nullopt;
        newestFirst_.splice(newestFirst_.begin(), newestFirst_, found->second);
        return found->second->second;
    }

    /// Gives the image that is kept, which is another thread's if that one came first.
    QImage insert(const Key& key, const QImage& image) {
        const std::scoped_lock lock(mutex_);
        const auto [entry, isNew] = byKey_.try_emplace(key);
        if (isNew) {
            entry->second = newestFirst_.emplace(newestFirst_.begin(), key, image);
            bytes_ += costOf(image);
        }
        return entry->second->second;
    }

    /// Drops the oldest until the rest are within the budget, or only `spared` are left.
    void trim(size_t spared) {
        const std::scoped_lock lock(mutex_);
        while (bytes_ > budget_ && newestFirst_.size() > spared) {
            bytes_ -= costOf(newestFirst_.back().second);
            byKey_.erase(newestFirst_.back().first);
            newestFirst_.pop_back();
        }
    }

private:
    using Entries = std::list<std::pair<Key, QImage>>;

    static qsizetype costOf(const QImage& image) {
        constexpr qsizetype bookkeeping = 256;
        return image.sizeInBytes() + bookkeeping;
    }

    std::mutex mutex_;
    Entries newestFirst_;
    std::map<Key, typename Entries::iterator> byKey_;
    qsizetype budget_;
    qsizetype bytes_ = 0;
};

} // namespace gloam

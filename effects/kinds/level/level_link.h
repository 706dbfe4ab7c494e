#pragma once

#include "effects/core/files.h"
#include "effects/levels/level_art.h"
#include "effects/scene/kind.h"

namespace gloam {

/// Files, each with what it was like when it was read.
class FileStamps {
public:
    void add(const QString& path) { stamps_.insert(path, stampOf(path)); }
    bool contains(const QString& path) const { return stamps_.contains(path); }
    QStringList paths() const { return stamps_.keys(); }
    bool areCurrent() const {
        return std::all_of(stamps_.keyBegin(), stamps_.keyEnd(),
                           [&](const QString& path) { return stamps_[path] == stampOf(path); });
    }

private:
    QHash<QString, FileStamp> stamps_;
};

/// A level as it was read.
struct LevelSource {
    QString file;
    QString name;
    FileStamps files;
    std::shared_ptr<const LevelArt> art;

    const Level& level() const { return art->level(); }
};

/// What has been worked out from a level's files for one LinkedLevel.
struct LevelLink {
    /// All that one of the level's objects became, as the rule made it: parents first.
    using Derived = std::vector<ObjectPtr>;

    /// If the level cannot be read any more, the rest is what it was.
    QString error;
    std::shared_ptr<const LevelSource> source;

    QStringList wallKeys;
    std::shared_ptr<const std::vector<Shape>> walls;
    QStringList missingWalls;

    Id owner;
    Records rules;
    FileStamps presetFiles;
    std::vector<Derived> derived;
};

} // namespace gloam

#pragma once

#include "effects/core/error.h"
#include "effects/core/json_reader.h"
#include "effects/core/progress.h"
#include "effects/levels/level.h"

#include <QSet>

#include <map>
#include <memory>

namespace gloam {

namespace limits {
/// Of all the layers of one level together, empty cells included.
inline constexpr qint64 levelCells = 100'000'000;
/// Of all the pictures of one level together.
inline constexpr int levelImageMegabytes = 4096;
/// A number in a level file that is further from 0 is damage.
inline constexpr double levelNumber = 1e8;
} // namespace limits

/// `relative` as seen from the folder of `file`.
QString pathBeside(const QString& file, const QString& relative);
/// Throws an Error that names the file and the cause.
[[noreturn]] void failIn(const QString& file, const QString& cause);

/// The level that a reader is filling, and all that readers share: files, pictures and limits. Failures throw Error.
class LevelBuilder {
public:
    LevelBuilder(const QString& path, QString wantedName, const Progress& progress);

    Level level;

    /// Of the file that the user opened.
    const QString& path() const { return path_; }
    [[noreturn]] void fail(const QString& cause) const { failIn(path_, cause); }
    void throwIfCancelled() const { progress_.throwIfCancelled(); }
    /// Which of a project's levels is wanted.
    qsizetype choose(const QStringList& names);

    QByteArray read(const QString& file);
    bool hasRead(const QString& file) const { return files_.contains(file); }
    /// Kept until the builder goes.
    Json readJson(const QString& file);
    /// Fails in the name of `user` unless the file exists. `what` is such as "tileset".
    static void require(const QString& file, const QString& what, const QString& user);

    /// Decoded once, however often it is asked for.
    QImage image(const QString& file, const QString& user);
    /// The same for a part of an image; null if the part is empty.
    QImage cut(const QImage& image, const QRect& part);
    /// A clear image that counts against the limit.
    QImage newImage(Vec2 size);

    /// To be called before making room for them.
    void countCells(double count);
    void setBounds(const Rect& bounds);
    /// The area within a closed outline, or a hairline along an open one.
    Shape solidOf(const Ring& points, bool isClosed = true) const;

    void add(LevelThing thing);
    void omit(const QString& sentence);

    std::shared_ptr<const Level> finish();

private:
    void note(const QString& file);
    void countPixels(Vec2 size);
    void checkReach(const Rect& bounds) const;

    QString path_;
    QString wantedName_;
    const Progress& progress_;
    QSet<QString> files_;
    QHash<QString, int> idUses_;
    std::map<QString, JsonDocument> documents_;
    QHash<QString, QImage> images_;
    std::map<std::array<qint64, 5>, QImage> cuts_;
    double cells_ = 0;
    double pixels_ = 0;
};

} // namespace gloam

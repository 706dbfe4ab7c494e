#pragma once

#include "effects/levels/read_level.h"

#include <QTemporaryDir>

namespace gloam::test {

/// A folder for made-up levels. It starts with sheet.png: 4 × 4 tiles of 16 px in which no two pixels are alike, so
/// that any wrong cut, turn or flip shows. The tiles of the last row have a clear top-left quarter.
class LevelFolder {
public:
    LevelFolder();

    QString path(const QString& name = {}) const { return folder_.filePath(name); }
    /// Gives the file's path. Single quotes stand for double.
    QString write(const QString& name, const QString& text) const;
    std::shared_ptr<const Level> read(const QString& name, const QString& text) const;

    /// A Tiled map of 16 px cells with sheet.png as its tileset. `more` is further attributes, which win.
    static QString tmx(int width, int height, const QString& layers, const QString& more = {},
                       const QString& inTileset = {});
    static QString csvLayer(const QString& name, int width, const std::vector<std::uint32_t>& gids,
                            const QString& more = {});

private:
    QTemporaryDir folder_;
};

QImage testSheet();
QImage sheetTile(int index);

/// All of `area`, put together from the level's pieces.
QImage artOf(const std::shared_ptr<const Level>& level, const Rect& area, int reduction = 1);
QImage artOf(const std::shared_ptr<const Level>& level);

/// How many pixels differ by more than `tolerance` in a premultiplied channel; all of them if the sizes differ.
int pixelsApart(const QImage& a, const QImage& b, int tolerance = 0);

/// The message that reading gives; empty if it succeeds.
QString refusalOf(const QString& path, const QString& name = {});

double areaOf(const std::vector<Shape>& shapes);
bool anyContains(const std::vector<Shape>& shapes, Vec2 point);

/// The folder ../shared/corpus, and the files under it that match. Empty where it is absent.
QString levelCorpus();
QStringList filesUnder(const QString& folder, const QStringList& patterns);

} // namespace gloam::test

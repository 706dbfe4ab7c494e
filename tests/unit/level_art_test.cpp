#include "effects/core/parallel.h"
#include "effects/levels/image_file.h"
#include "effects/levels/level_art.h"
#include "tests/support/level_files.h"

#include <QTest>

using namespace gloam;
using namespace gloam::test;

class LevelArtTest : public QObject {
    Q_OBJECT

    LevelFolder folder_;

    /// 1,600 px square, of opaque tiles in every turn.
    std::shared_ptr<const Level> fullMap(const QString& layerAttributes = {}) const {
        std::vector<std::uint32_t> gids(10'000);
        for (std::uint32_t i = 0; i < gids.size(); ++i)
            gids[i] = (i * 7 % 12 + 1) | (i % 7) << 29;
        return folder_.read("full.tmx",
                            LevelFolder::tmx(100, 100, LevelFolder::csvLayer("a", 100, gids, layerAttributes),
                                             "backgroundcolor='#123456'"));
    }

private Q_SLOTS:
    void onlyPiecesInViewAreMade() {
        const LevelArt art(fullMap());
        const std::vector<Picture> pieces = art.picturesIn({{1000, 1540}, {1030, 9000}}, 3);
        QCOMPARE(pieces.size(), 2);
        QVERIFY(pieces[0].bounds() == (Rect{{512, 1536}, {1024, 1600}}));
        QVERIFY(pieces[1].bounds() == (Rect{{1024, 1536}, {1536, 1600}}));
        QCOMPARE(pieces[0].image.format(), QImage::Format_ARGB32_Premultiplied);
        QVERIFY(art.picturesIn({{-50, 0}, {0, 50}}, 1).empty());
        QVERIFY(art.picturesIn({}, 1).empty());
    }

    void aPieceHasAPixelForEachOneShown_data() {
        QTest::addColumn<double>("zoom");
        QTest::addColumn<double>("reduction");
        for (const auto& [zoom, reduction] : {std::pair(0.51, 1.0), {0.5, 2}, {0.26, 2}, {0.25, 4}, {0.001, 4}})
            QTest::addRow("%g", zoom) << zoom << reduction;
    }

    void aPieceHasAPixelForEachOneShown() {
        QFETCH(double, zoom);
        QFETCH(double, reduction);
        QCOMPARE(LevelArt(fullMap()).picturesIn({{}, {9, 9}}, zoom).at(0).transform.xAxis.x, reduction);
    }

    void reducedPiecesAreTheAverageOfTheFullOnes() {
        const std::shared_ptr<const Level> level = fullMap();
        const QImage shrunk = artOf(level).scaled(400, 400, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QCOMPARE(pixelsApart(artOf(level, level->bounds, 4), shrunk, 1), 0);
    }

    void noSeamOpensWhereTilesMeetInsideAPixel() {
        const QImage reduced = artOf(fullMap("offsetx='-3.3' offsety='-1'"), {{4, 3}, {1588, 1587}}, 4);
        for (int y = 0; y < reduced.height(); ++y)
            QVERIFY(std::ranges::all_of(rowOf(reduced, y), [](QRgb pixel) { return qAlpha(pixel) == 255; }));
    }

    void emptyPiecesAndTheBackgroundAreLeftOut() {
        QVERIFY(LevelArt(fullMap("visible='0'")).picturesIn({{}, {1600, 1600}}, 1).empty());
    }

    void opacityAndTintMultiply() {
        const QImage art = artOf(fullMap("opacity='0.5' tintcolor='#80ff8000'"), {{}, {16, 16}});
        QCOMPARE(rowOf(art, 8)[15], qRgba(60, 16, 0, 64)); // Of the sheet's 240, 128, 0.
    }

    void piecesStayTheSameImagesUntilTheBudgetIsSpent() {
        const LevelArt art(fullMap(), 2'500'000); // Two pieces.
        const auto keyAt = [&](double x) { return art.picturesIn(Rect::around({x, 9}, 1), 1).at(0).image.cacheKey(); };
        const qint64 first = keyAt(9);
        const qint64 second = keyAt(600);
        QCOMPARE(keyAt(9), first);
        keyAt(1100);
        QCOMPARE(keyAt(9), first);
        QVERIFY(keyAt(600) != second);

        const std::vector<Picture> all = art.picturesIn({{}, {1600, 1600}}, 1);
        const std::vector<Picture> again = art.picturesIn({{}, {1600, 1600}}, 1);
        for (size_t i = 0; i < all.size(); ++i)
            QCOMPARE(again.at(i).image.cacheKey(), all[i].image.cacheKey());
    }

    void threadsThatAskAtOnceGetTheSameImages() {
        const LevelArt art(fullMap());
        std::array<std::vector<qint64>, 8> keys;
        withThreads(4, [&] {
            parallelFor(keys.size(), [&](size_t i) {
                for (const Picture& piece : art.picturesIn({{}, {1600, 1600}}, 1))
                    keys[i].push_back(piece.image.cacheKey());
            });
        });
        QCOMPARE(keys[0].size(), 16);
        QCOMPARE(std::ranges::count(keys, keys[0]), 8);
    }
};

QTEST_GUILESS_MAIN(LevelArtTest)
#include "level_art_test.moc"

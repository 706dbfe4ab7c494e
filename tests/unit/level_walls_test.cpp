#include "effects/core/parallel.h"
#include "effects/levels/level_walls.h"
#include "effects/levels/tile_picking.h"
#include "tests/support/level_files.h"

#include <QTest>

#include <random>

using namespace gloam;
using namespace gloam::test;

class LevelWallsTest : public QObject {
    Q_OBJECT

    LevelFolder folder_;

    /// A digit is a tile's gid, and a dot an empty cell.
    static QString layer(const QString& name, const QStringList& rows, const QString& more = {}) {
        std::vector<std::uint32_t> gids;
        for (const QChar cell : rows.join(""))
            gids.push_back(std::max(cell.digitValue(), 0));
        return LevelFolder::csvLayer(name, int(rows.front().size()), gids, more);
    }

    std::shared_ptr<const Level> map(const QString& layers, const QString& more = {}, const QString& tiles = {}) const {
        return folder_.read("map.tmx", LevelFolder::tmx(100, 100, layers, more, tiles));
    }

    static QString slope() {
        return "<tile id='1'><objectgroup><object x='0.2' y='0'><polygon points='0,0 15.7,16 0,15.8'/></object>"
               "</objectgroup></tile>";
    }

private Q_SLOTS:
    void touchingTilesMergeIntoOutlinesWithHoles() {
        const std::vector<Shape> walls =
            wallsOf(*map(layer("a", {"11111.", "1...1.", "1.3.1.", "1...1.", "11111."})), {"layer:a"});
        QCOMPARE(walls.size(), 2);
        QCOMPARE(walls[0].size(), 2);
        QCOMPARE(walls[0][0].size() + walls[0][1].size(), 8);
        QCOMPARE(areaOf({walls[0]}), 16 * 256);
        QVERIFY(boundsOf(walls[1]) == (Rect{{32, 32}, {48, 48}}));
    }

    void slopesMergeWithWholeTiles() {
        const auto level = map(layer("a", {"12", "11"}), {}, slope());
        const std::vector<Shape> walls = wallsOf(*level, {"layer:a"});
        QCOMPARE(walls.size(), 1);
        QCOMPARE(areaOf(walls), 3.5 * 256);
        QCOMPARE(areaOf(wallsOf(*level, {"collision"})), 128);
        QCOMPARE(areaOf(wallsOf(*level, {"tile:sheet:1", "collision"})), 256);
    }

    void collisionShapesFlipWithTheirTiles() {
        const auto walls = wallsOf(*map(LevelFolder::csvLayer("a", 1, {0x80000002}), {}, slope()), {"collision"});
        QVERIFY(anyContains(walls, {14, 8}));
        QVERIFY(!anyContains(walls, {2, 8}));
    }

    void longOutlinesAreCutAndSmallOnesStayWhole() {
        const QString across = QString(30, '.') + "1111" + QString(66, '.');
        const auto level = map(layer("a", {QString(100, '1'), QString(100, '.'), across}));
        const std::vector<Shape> walls = wallsOf(*level, {"layer:a"});
        QCOMPARE(walls.size(), 5);
        QCOMPARE(areaOf(walls), 104 * 256);
        QVERIFY(std::ranges::any_of(walls, [](const Shape& wall) {
            return wall.size() == 1 && wall[0].size() == 4 && boundsOf(wall) == Rect{{480, 32}, {544, 48}};
        }));
    }

    void wallsCoverJustTheirCells_data() {
        QTest::addColumn<QString>("attributes");
        QTest::addColumn<double>("cellArea");
        QTest::newRow("orthogonal") << "" << 256.0;
        QTest::newRow("isometric") << "orientation='isometric' tilewidth='32'" << 256.0;
        QTest::newRow("hexagonal") << "orientation='hexagonal' hexsidelength='8' staggeraxis='x'" << 192.0;
    }

    void wallsCoverJustTheirCells() {
        QFETCH(QString, attributes);
        QFETCH(double, cellArea);
        std::mt19937 random(1);
        std::vector<std::uint32_t> gids(6400);
        std::ranges::generate(gids, [&] { return random() % 100 < 55 ? 1 : 2; });
        const auto level = map(LevelFolder::csvLayer("a", 80, gids, "offsetx='-100.3' offsety='7.1'"), attributes);
        const std::vector<Shape> walls = wallsOf(*level, {"tile:sheet:0"});
        QVERIFY(std::abs(areaOf(walls) - double(std::ranges::count(gids, 1)) * cellArea) < 1);
        for (const Shape& wall : walls)
            QVERIFY(boundsOf(wall).longestSide() <= wallPieceSide);
        const LevelLayer& tiles = level->layers.front();
        for (const Placement& placement : tiles.placements) {
            const Stamp& stamp = tiles.stamps[placement.stamp];
            QCOMPARE(anyContains(walls, tiles.transformAt(placement).map(boundsOf(stamp.footprint).center())),
                     stamp.key == "tile:sheet:0");
        }
        withThreads(1, [&] { QVERIFY(wallsOf(*level, {"tile:sheet:0"}) == walls); });
    }

    void alphaFollowsThePixels() {
        const auto level = map(LevelFolder::csvLayer("a", 2, {13, 0x80000000 | 13}));
        const std::vector<Shape> walls = wallsOf(*level, {"alpha:a"});
        QCOMPARE(walls.size(), 1);
        QCOMPARE(areaOf(walls), 2 * 192);
        QVERIFY(!anyContains(walls, {30, 2}));
    }

    void objectsAreFoundByNameOrClassInAnyCase() {
        const auto level =
            map("<objectgroup name='o'><object id='1' name='North' type='Pillar' width='10' height='20'/>"
                "<object id='2' type='Pillar' x='50' width='20' height='20'><ellipse/></object>"
                "<object id='3' name='rail' y='90'><polyline points='0,0 100,0'/></object></objectgroup>");
        QCOMPARE(areaOf(wallsOf(*level, {"object:north"})), 200);
        QVERIFY(std::abs(areaOf(wallsOf(*level, {"object:PILLAR"})) - 514) < 5);
        QVERIFY(anyContains(wallsOf(*level, {"object:rail"}), {50, 90}));
        QCOMPARE(wallsOf(*level, {"layer:o"}).size(), 3);
    }

    void sourcesAreListedWithCountsAndLostOnesAreNamed() {
        const auto level = map(layer("a", {"122"}) + layer("empty", {"..."}) +
                                   "<objectgroup name='o'><object name='b1' type='Box' width='9' height='9'/>"
                                   "<object name='point'/></objectgroup>",
                               {}, slope());
        QStringList listed;
        for (const WallSource& source : wallSources(*level))
            listed.append(source.key + '=' + QString::number(source.count));
        QCOMPARE(listed.join(' '), "collision=2 layer:a=3 layer:o=1 object:Box=1 alpha:a=3");
        QCOMPARE(missingWallSources(*level, {"layer:A", "tile:sheet:1", "tile:sheet:5", "object:b1", "layer:b", "?"}),
                 QStringList({"tile:sheet:5", "layer:b", "?"}));
    }

    void theGuessGoesByMarksAndNames() {
        const QString marked =
            layer("Main", {"1"})
                .replace("<data", "<properties><property name='solid' type='bool' value='true'/></properties><data");
        const auto level =
            map(layer("Floor", {"1"}) + layer("CastleWalls2", {"1"}) + layer("wall_shadows", {"1"}) +
                    layer("Wallpaper", {"1"}) + marked + "<objectgroup><object type='Coin' gid='2'/></objectgroup>",
                {}, slope());
        QCOMPARE(guessWalls(*level), QStringList({"layer:CastleWalls2", "layer:Main"}));
        QCOMPARE(guessWalls(*map(layer("Floor", {"1"}))), QStringList());
    }

    void aClickGoesThroughClearPixelsAndHiddenLayers() {
        const auto level = map(layer("low", {"123"}) + LevelFolder::csvLayer("high", 1, {13}) +
                               layer("hidden", {"999"}, "visible='0'"));
        QCOMPARE(tileAt(*level, {12, 12}), "tile:sheet:12");
        QCOMPARE(tileAt(*level, {2, 2}), "tile:sheet:0");
        QCOMPARE(tileAt(*level, {2, 20}), "");
        QCOMPARE(tilesIn(*level, {{}, {30, 16}}), QStringList({"tile:sheet:0", "tile:sheet:1"}));
    }

    void theDungeonTakesOneClickOnItsFloorOrTwoOnItsWalls() {
        if (levelCorpus().isEmpty())
            QSKIP("../shared/corpus is absent");
        const auto level = readLevel(levelCorpus() + "/tiled/kenney-tiny-dungeon/Tiled/sampleMap.tmx");
        const Vec2 floor{200, 200};
        const Vec2 earth{450, 20};
        const Vec2 bricks{88, 104};
        for (const QStringList& keys :
             {tilesUnlike(*level, floor), tilesLike(*level, earth) + tilesLike(*level, bricks)}) {
            const std::vector<Shape> walls = wallsOf(*level, keys);
            for (const Vec2 wall : {earth, bricks, Vec2{8, 8}, Vec2{56, 184}, Vec2{232, 248}})
                QVERIFY(anyContains(walls, wall));
            for (const Vec2 open : {floor, Vec2{24, 8}, Vec2{180, 40}, Vec2{120, 280}, Vec2{440, 100}})
                QVERIFY(!anyContains(walls, open));
        }
    }

    void mergingCanBeCancelled() {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, wallsOf(*map(layer("a", {"1"})), {"layer:a"}, progress));
    }
};

QTEST_GUILESS_MAIN(LevelWallsTest)
#include "level_walls_test.moc"

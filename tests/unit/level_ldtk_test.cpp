#include "effects/levels/level_walls.h"
#include "tests/support/level_files.h"

#include <QRegularExpression>
#include <QTest>

using namespace gloam;
using namespace gloam::test;

class LevelLdtkTest : public QObject {
    Q_OBJECT

    LevelFolder folder_;

    static QString cave() {
        return R"({'identifier': 'Cave', 'pxWid': 64, 'pxHei': 48, '__bgColor': '#102030', 'layerInstances': [
            {'__identifier': 'Things', '__type': 'Entities', 'layerDefUid': 1, '__pxTotalOffsetX': 2, 'entityInstances': [
                {'__identifier': 'Torch', 'iid': 'a-1', 'defUid': 4, 'px': [46, 48], '__pivot': [0.5, 1], 'width': 32,
                 'height': 16, '__tile': {'tilesetUid': 3, 'x': 16, 'y': 16, 'w': 16, 'h': 16},
                 'fieldInstances': [{'__identifier': 'Name', '__value': 'first'}]}]},
            {'__identifier': 'Deco', '__type': 'Tiles', 'layerDefUid': 1, '__tilesetDefUid': 3, '__pxTotalOffsetY': 16,
             'gridTiles': [{'px': [0, 0], 'src': [0, 0], 't': 0, 'f': 0}, {'px': [0, 0], 'src': [32, 0], 't': 2, 'f': 2}]},
            {'__identifier': 'Collisions', '__type': 'IntGrid', 'layerDefUid': 2, '__gridSize': 16, '__cWid': 4,
             '__cHei': 2, 'intGridCsv': [1, 1, 2, 0, 1, 0, 0, 0]}]})";
    }

    static QString project(const QString& levels) {
        return R"({'defs': {'tilesets': [{'uid': 3, 'identifier': 'Sheet', 'relPath': 'sheet.png', 'tileGridSize': 16}],
            'entities': [{'uid': 4, 'tileRenderMode': 'FitInside'}],
            'layers': [{'uid': 1}, {'uid': 2, 'intGridValues': [{'value': 1, 'identifier': 'rock', 'color': '#ff0000'},
                                                                {'value': 2, 'identifier': 'water', 'color': '#0000ff'}]}]},
            )" +
               levels + '}';
    }
    static QString project() { return project("'levels': [" + cave() + ']'); }

private Q_SLOTS:
    void layersAreDrawnLastFirst() {
        for (const QString& saved : {project(), QChar(0xfeff) + project().replace("\n", "\r\n")}) {
            const auto level = folder_.read("a.ldtk", saved);
            const QImage art = artOf(level);
            QCOMPARE(art.size(), QSize(64, 48));
            QVERIFY(level->background == Color::rgb(0x102030));
            QCOMPARE(art.pixel(31, 15), qRgb(255, 0, 0));
            QCOMPARE(art.pixel(32, 15), qRgb(0, 0, 255));
            QCOMPARE(pixelsApart(art.copy(0, 16, 16, 16), sheetTile(2).mirrored(false, true)), 0);
        }
    }

    void anEntitySitsByItsPivot() {
        const auto level = folder_.read("a.ldtk", project());
        const LevelThing& torch = level->things.at(0);
        QCOMPARE(QStringList({torch.id, torch.name, torch.className}), QStringList({"a-1", "first", "Torch"}));
        QVERIFY(torch.position == (Vec2{48, 40}));
        QVERIFY(boundsOf(torch.outline) == (Rect{{32, 32}, {64, 48}}));
        QCOMPARE(pixelsApart(artOf(level, Rect::around(torch.position, 8)), sheetTile(5)), 0);
    }

    void waterIsNoWall() {
        const auto level = folder_.read("a.ldtk", project());
        QCOMPARE(guessWalls(*level), QStringList{"value:Collisions:1"});
        QCOMPARE(areaOf(wallsOf(*level, guessWalls(*level))), 3 * 256);
        QCOMPARE(wallSources(*level).at(1).label, "Collisions: water");
    }

    void levelsAreFoundInEveryWorldAndInFilesOfTheirOwn() {
        const QString own = folder_.write("b/Cave.ldtkl", cave().replace("'pxWid': 64", "'pxWid': 80"));
        const QString path = folder_.write(
            "b.ldtk", project("'levels': [], 'worlds': [{'identifier': 'Up', 'levels': [" + cave() +
                              "]}, {'identifier': 'Down', 'levels': [{'identifier': 'Cave', 'layerInstances': null,"
                              "'externalRelPath': 'b/Cave.ldtkl'}]}]"));
        QCOMPARE(levelNames(path), QStringList({"Up/Cave", "Down/Cave"}));
        QCOMPARE(readLevel(path)->bounds.max.x, 64);
        for (const auto& level : {readLevel(path, "Down/Cave"), readLevel(own)}) {
            QCOMPARE(level->bounds.max.x, 80);
            QCOMPARE(level->files, QStringList({path, own, folder_.path("sheet.png")}));
        }
        QVERIFY(refusalOf(path, "Attic").endsWith("b.ldtk: has no level named \"Attic\"; it has Up/Cave, Down/Cave"));
        QFile::remove(own);
        QVERIFY(refusalOf(path, "Down/Cave")
                    .contains(QRegularExpression("b.ldtk: the level file .*Cave.ldtkl is missing")));
    }

    void aRefusalNamesTheFileAndTheCause() {
        const auto refusal = [&](const char* from, const char* to) {
            return refusalOf(folder_.write("bad.ldtk", project().replace(from, to)));
        };
        QVERIFY(
            refusal("sheet.png", "gone.png").contains(QRegularExpression("bad.ldtk: the image .*gone.png is missing")));
        QVERIFY(
            refusal("[1, 1, 2,", "[").contains(QRegularExpression("bad.ldtk:.*\"Collisions\" is damaged: it has 5")));
        QVERIFY(refusal("'defUid': 4", "'defUid': 9").contains(QRegularExpression("bad.ldtk:.*defUid: .*defines no")));
        QVERIFY(refusal("'pxWid': 64", "'pxWid': 70000").contains("past the limit of 65536"));
        QVERIFY(refusalOf(folder_.write("alone/Cave.ldtkl", cave())).contains("alone.ldtk is missing"));
    }
};

QTEST_GUILESS_MAIN(LevelLdtkTest)
#include "level_ldtk_test.moc"

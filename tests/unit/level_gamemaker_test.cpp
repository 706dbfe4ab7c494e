#include "effects/levels/level_walls.h"
#include "tests/support/level_files.h"

#include <QRegularExpression>
#include <QTest>

using namespace gloam;
using namespace gloam::test;

class LevelGameMakerTest : public QObject {
    Q_OBJECT

    LevelFolder folder_;

    static QString link(const QString& name) { return QString("{'name': '%1', 'path': 'all/%1/%1.yy',}").arg(name); }

    void addResource(const QString& name, const QString& members) const {
        folder_.write(QString("all/%1/%1.yy").arg(name), QString("{'name': '%1', %2,}").arg(name, members));
    }

    void addSprite(const QString& name, const QImage& image, const QString& more = "'type': 0") const {
        addResource(name, "'frames': [{'name': 'f'}], 'sequence': {'xorigin': 4, 'yorigin': 0}, " + more);
        image.save(folder_.path("all/" + name + "/f.png"));
    }

    QString writeRoom(const QString& layers) const {
        return folder_.write("rooms/rm/rm.yy",
                             QChar(0xfeff) + QString("{'resourceType': 'GMRoom',\r\n'layers': [%1],\r\n"
                                                     "'roomSettings': {'Width': 160, 'Height': 96}}")
                                                 .arg(layers));
    }

    static QString tiles(const QString& data) {
        return "{'resourceType': 'GMRTileLayer', 'name': 'Tiles', 'depth': 100, 'x': 0, 'y': 16, 'tilesetId': " +
               link("ts") + ", 'tiles': {'SerialiseWidth': 6, 'SerialiseHeight': 1, " + data + "}},";
    }
    static QString instance(const QString& name, const QString& object, const QString& more) {
        return QString("{'resourceType': 'GMRInstance', 'name': '%1', 'objectId': %2, %3},")
            .arg(name, link(object), more);
    }
    static QString instances(const QString& list) {
        return "{'resourceType': 'GMRInstanceLayer', 'name': 'Instances', 'depth': 0, 'instances': [" + list + "]},";
    }

private Q_SLOTS:
    void initTestCase() {
        addSprite("spr_sheet", testSheet());
        addSprite("spr_box", sheetTile(1));
        addSprite("spr_frame", sheetTile(1),
                  "'nineSlice': {'enabled': true, 'left': 4, 'top': 4, 'right': 4, 'bottom': 4}");
        addResource("ts", "'tileWidth': 16, 'tileHeight': 16, 'spriteId': " + link("spr_sheet"));
        addResource("obj_box", "'spriteId': " + link("spr_box"));
        addResource("obj_frame", "'spriteId': " + link("spr_frame"));
        addResource("obj_ground", "'visible': false, 'spriteId': " + link("spr_box"));
        addResource("par_solid", "'spriteId': null");
        addResource("obj_rock", "'spriteId': " + link("spr_box") + ", 'parentObjectId': " + link("par_solid"));
        addResource("obj_loop", "'spriteId': " + link("spr_box") + ", 'parentObjectId': " + link("obj_loop"));
    }

    void tilesAreMirroredAndFlippedBeforeTheyTurn() {
        const QString turned = "268435459, 1073741827, 1342177283]";
        for (const QString& data : {"'TileCompressedData': [-2, 5, 4, -2147483648, " + turned,
                                    "'TileSerialiseData': [5, 5, 2147483648, " + turned}) {
            const QImage art = artOf(readLevel(writeRoom(tiles(data))));
            const auto cell = [&](int x) { return art.copy(x * 16, 16, 16, 16); };
            const QImage mirrored = sheetTile(3).mirrored(true, false);
            QCOMPARE(pixelsApart(cell(1), sheetTile(5)), 0);
            QCOMPARE(qAlpha(cell(2).pixel(8, 8)), 0);
            QCOMPARE(pixelsApart(cell(3), mirrored), 0);
            QCOMPARE(pixelsApart(cell(4), sheetTile(3).transformed(QTransform().rotate(90))), 0);
            QCOMPARE(pixelsApart(cell(5), mirrored.transformed(QTransform().rotate(90))), 0);
        }
    }

    void anInstanceTurnsAnticlockwiseAboutItsOriginAndLiesInFrontByDepth() {
        const auto level =
            readLevel(writeRoom("{'resourceType': 'GMRBackgroundLayer', 'depth': 900, 'colour': 4281344016}," +
                                tiles("'TileCompressedData': [-6, 9]") +
                                instances(instance("inst_1", "obj_box", "'x': 32, 'y': 28, 'rotation': 90") +
                                          instance("inst_2", "obj_box", "'x': 32, 'y': 28, 'ignore': true"))));
        QVERIFY(level->background == Color::rgb(0x102030));
        QCOMPARE(level->things.size(), 1);
        QCOMPARE(level->things[0].id + ' ' + level->things[0].className, "inst_1 obj_box");
        QVERIFY(level->things[0].position == (Vec2{40, 24}));
        QCOMPARE(pixelsApart(artOf(level, {{32, 16}, {48, 32}}), sheetTile(1).transformed(QTransform().rotate(-90))),
                 0);
    }

    void aBackgroundRepeatsAndANineSliceKeepsItsCorners() {
        const QImage art = artOf(readLevel(
            writeRoom(instances(instance("a", "obj_frame", "'x': 12, 'y': 40, 'scaleX': 3, 'scaleY': 2")) +
                      "{'resourceType': 'GMRBackgroundLayer', 'depth': 9, 'x': 5, 'htiled': true, 'spriteId': " +
                      link("spr_box") + '}')));
        QCOMPARE(pixelsApart(art.copy(5 + 8 * 16, 0, 16, 16), sheetTile(1)), 0);
        QCOMPARE(art.pixel(4, 0), sheetTile(1).pixel(15, 0));
        QCOMPARE(qAlpha(art.pixel(4, 16)), 0);
        QCOMPARE(pixelsApart(art.copy(44, 68, 4, 4), sheetTile(1).copy(12, 12, 4, 4)), 0);
    }

    void stretchedInstancesAreGuessedToBeWalls() {
        const QString placed = instance("a", "obj_ground", "'x': 40, 'y': 80, 'scaleX': 10") +
                               instance("b", "obj_ground", "'x': 4, 'y': 0, 'scaleY': 5") +
                               instance("c", "obj_box", "'x': 90, 'y': 9, 'scaleX': 2, 'scaleY': 2");
        const auto level = readLevel(writeRoom(instances(placed)));
        QCOMPARE(guessWalls(*level), QStringList{"object:obj_ground"});
        const std::vector<Shape> walls = wallsOf(*level, guessWalls(*level));
        QCOMPARE(walls.size(), 1);
        QCOMPARE(areaOf(walls), 15 * 256);
        QCOMPARE(qAlpha(artOf(level).pixel(8, 8)), 0);

        const auto withRock = readLevel(writeRoom(instances(placed + instance("d", "obj_rock", "'x': 60"))));
        QVERIFY(anyContains(wallsOf(*withRock, guessWalls(*withRock)), {60, 8}));
    }

    void aRefusalNamesTheFileAndTheCause() {
        const auto says = [](const QString& file, const char* pattern) {
            return refusalOf(file).contains(QRegularExpression(pattern));
        };
        QVERIFY(says(writeRoom(tiles("'TileCompressedData': [-2000000000, 1]")), "rm.yy:.*\"Tiles\".*inflates past"));
        QVERIFY(
            says(writeRoom(tiles("'TileCompressedData': [6, 1, 1]")), "rm.yy:.*has 2 tiles where its size needs 6"));
        QVERIFY(
            says(writeRoom(instances(instance("a", "gone", "'x': 0"))), "rm.yy: the resource .*gone.yy is missing"));
        QVERIFY(says(writeRoom(instances(instance("a", "obj_loop", "'x': 0"))), "obj_loop.yy: .*cycle"));
        QVERIFY(says(writeRoom(instances(instance("a", "obj_frame", "'scaleX': 9000, 'scaleY': 9000"))), "limit"));
        QVERIFY(says(folder_.write("s.yy", "{'resourceType': 'GMSprite'}"), "s.yy: is a GMSprite, not a GMRoom"));
        QVERIFY(says(folder_.write("s.yy", "{'modelName': 'GMRoom'}"), "s.yy: .*older than 2.3"));
        QVERIFY(says(folder_.write("p.yyp", "{'resourceType': 'GMProject'}"), "p.yyp: holds no levels"));
    }
};

QTEST_GUILESS_MAIN(LevelGameMakerTest)
#include "level_gamemaker_test.moc"

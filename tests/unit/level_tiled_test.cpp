#include "effects/levels/level_walls.h"
#include "tests/support/level_files.h"

#include <QRegularExpression>
#include <QTest>

using namespace gloam;
using namespace gloam::test;

class LevelTiledTest : public QObject {
    Q_OBJECT

    LevelFolder folder_;

    static QString packedLayer(const QString& compression, const QByteArray& bytes) {
        return QString("<layer name='Ground' width='2' height='1'><data encoding='base64' compression='%1'>\n  %2\n"
                       "</data></layer>")
            .arg(compression, bytes.toBase64());
    }
    static QByteArray zlibOf(const QByteArray& bytes) { return qCompress(bytes).sliced(4); }
    /// One block that repeats a byte.
    static QByteArray zstdOfZeros(int count) {
        return QByteArray::fromHex("28b52ffd20") + char(count) + char(count << 3 | 3) + QByteArray(3, 0);
    }
    static QString twoTiles() { return LevelFolder::csvLayer("Ground", 2, {2, 0x80000007}); }

private Q_SLOTS:
    void initTestCase() {
        folder_.write("sets/a.tsj", "{'name': 'sheet', 'tilewidth': 16, 'tileheight': 16, 'image': '../sheet.png'}");
        folder_.write("torch.tx", "<template><tileset firstgid='5' source='sets/a.tsj'/>"
                                  "<object name='torch' type='Fire' gid='8' width='16' height='16'/></template>");
        folder_.write("a.tx", "<template><object template='b.tx'/></template>");
        folder_.write("b.tx", "<template><object template='a.tx'/></template>");
        folder_.write("broken.png", "not a picture");
    }

    void everyWayToWriteAMapReadsAlike_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        const QByteArray gids = QByteArray::fromHex("0200000007000080");
        const QString json = "{'type': 'map', 'width': 2, 'height': 1, 'tilewidth': 16, 'tileheight': 16,\n"
                             "'tilesets': [{'firstgid': 1, 'source': 'sets\\\\a.tsj'}],\n"
                             "'layers': [{'type': 'tilelayer', 'width': 2, 'height': 1, %1}]}";
        const auto xml = [](const char* name, const QString& layer) {
            QTest::newRow(name) << "a.tmx" << LevelFolder::tmx(2, 1, layer);
        };
        xml("csv", twoTiles());
        xml("base64", packedLayer("", gids));
        xml("zlib", packedLayer("zlib", zlibOf(gids)));
        xml("zstd", packedLayer("zstd", QByteArray::fromHex("28b52ffd2008410000") + gids));
        xml("elements", "<layer width='2' height='1'><data><tile gid='2'/><tile gid='2147483655'/></data></layer>");
        QTest::newRow("json") << "a.tmj" << json.arg("'data': [2, 2147483655]");
        QTest::newRow("json base64") << "a.JSON" << json.arg("'encoding': 'base64', 'data': '" + gids.toBase64() + "'");
    }

    void everyWayToWriteAMapReadsAlike() {
        QFETCH(QString, file);
        QFETCH(QString, text);
        for (const QString& saved : {text, QChar(0xfeff) + QString(text).replace("\n", "\r\n")}) {
            const QImage art = artOf(folder_.read(file, saved));
            QVERIFY(isLevelFile(folder_.path(file)));
            QCOMPARE(pixelsApart(art.copy(0, 0, 16, 16), sheetTile(1)), 0);
            QCOMPARE(pixelsApart(art.copy(16, 0, 16, 16), sheetTile(6).mirrored(true, false)), 0);
        }
    }

    void anInfiniteMapKeepsItsNegativeCoordinates() {
        const auto level = folder_.read(
            "a.tmx", LevelFolder::tmx(9, 9,
                                      "<layer name='a'><data encoding='csv'><chunk x='-20' y='-1' width='2' height='1'>"
                                      "0,3</chunk></data></layer>",
                                      "infinite='1' backgroundcolor='#80102030'"));
        QVERIFY(level->bounds == (Rect{{-512, -256}, {-256, 0}}));
        QVERIFY(level->background == Color::rgb(0x102030, 0x80));
        QCOMPARE(pixelsApart(artOf(level, {{-304, -16}, {-288, 0}}), sheetTile(2)), 0);
        QVERIFY(boundsOf(wallsOf(*level, {"layer:a"}).at(0)) == (Rect{{-304, -16}, {-288, 0}}));
    }

    void objectsBecomeThings() {
        const auto level = folder_.read(
            "a.tmx", LevelFolder::tmx(9, 9,
                                      "<objectgroup name='o' offsetx='100' draworder='index'>"
                                      "<object id='7' template='torch.tx' name='left' x='16' y='32'/>"
                                      "<object id='9' class='Pad' x='10' y='10' width='20' height='8' rotation='90'/>"
                                      "<object id='9' x='1' y='2'><point/></object></objectgroup>"));
        const std::vector<LevelThing>& things = level->things;
        QCOMPARE(things.size(), 3);
        QCOMPARE(things[0].id + things[0].name + things[0].className, "7leftFire");
        QVERIFY(things[0].position == (Vec2{124, 24}));
        QCOMPARE(pixelsApart(artOf(level, Rect::around(things[0].position, 8)), sheetTile(3)), 0);
        QVERIFY(things[1].className == "Pad" && things[1].position == (Vec2{106, 20}));
        QVERIFY(things[2].outline.empty() && things[2].position == (Vec2{101, 2}) && things[2].id != things[1].id);
        QCOMPARE(level->files, QStringList({folder_.path("a.tmx"), folder_.path("sets/a.tsj"),
                                            folder_.path("sheet.png"), folder_.path("torch.tx")}));
    }

    void aTileThatItsTilesetLacksIsNamed() {
        const auto level = folder_.read("a.tmx", LevelFolder::tmx(1, 1, LevelFolder::csvLayer("a", 1, {17})));
        QVERIFY(level->omissions.join(' ').contains("tileset no longer has"));
    }

    void aRefusalNamesTheFileAndTheCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QString& layers, const QString& message) {
            QTest::newRow(name) << LevelFolder::tmx(2, 1, layers) << message;
        };
        const QString damaged = "bad.tmx: layer \"Ground\": its tile data is damaged: ";
        const QString bomb = "bad.tmx: layer \"Ground\": its tile data inflates past its stated size of 2 tiles";
        row("tileset", "<tileset firstgid='99' source='gone.tsx'/>", "bad.tmx: the tileset .*gone.tsx is missing");
        row("image", "<imagelayer><image source='gone.png'/></imagelayer>", "bad.tmx: the image .*gone.png is missing");
        row("bad image", "<imagelayer><image source='broken.png'/></imagelayer>", "broken.png cannot be read");
        row("not a tileset", "<tileset firstgid='99' source='a.tx'/>", "a.tx: is not a Tiled tileset");
        row("template", "<objectgroup><object template='c.tx'/></objectgroup>",
            "bad.tmx: the template .*c.tx is missing");
        row("cycle", "<objectgroup><object template='a.tx'/></objectgroup>", "b.tx: templates form a cycle: .*a.tx");
        row("short", twoTiles().replace("2,", ""), damaged + "it has 1 tiles where its size needs 2");
        row("letters", twoTiles().replace("2,", "x,"), damaged + "entry 1");
        row("base64", packedLayer("", "12345678").replace("MT", "M?"), damaged + "it is not base64");
        row("cut zlib", packedLayer("zlib", zlibOf("12345678").chopped(5)), damaged + "it does not unpack as zlib");
        row("bad zstd", packedLayer("zstd", "12345678"), damaged + "it does not unpack as zstd");
        row("zlib bomb", packedLayer("zlib", zlibOf(QByteArray(1'000'000, 0))), bomb);
        row("zstd bomb", packedLayer("zstd", zstdOfZeros(15)), bomb);
        row("method", packedLayer("lzma", "1"), "compression \"lzma\" is unknown");
        row("vast layer", twoTiles().replace("width='2' height='1'", "width='90000' height='90000'"),
            "bad.tmx: its layers have more cells than the limit");
        row("number", "<objectgroup><object id='4' x='nan'/></objectgroup>", "bad.tmx: object 4: x is \"nan\"");
        row("deep", QString("<group>").repeated(100), "bad.tmx:5: elements are nested deeper");
        QTest::newRow("vast map") << LevelFolder::tmx(5000, 1, {}) << "bad.tmx: the level is 80000 × 16 .* 65536";
        QTest::newRow("cut off") << LevelFolder::tmx(2, 1, twoTiles()).chopped(20) << "bad.tmx:7: ";
        QTest::newRow("empty") << "" << "bad.tmx.*empty";
        QTest::newRow("other json") << "{'frames': []}" << "bad.tmx: is not a Tiled map";
    }

    void aRefusalNamesTheFileAndTheCause() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const QString refusal = refusalOf(folder_.write("bad.tmx", text));
        QVERIFY2(refusal.contains(QRegularExpression(message)), qPrintable(refusal));
    }

    void readingCanBeCancelled() {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 readLevel(folder_.write("a.tmx", LevelFolder::tmx(1, 1, {})), {}, progress));
    }
};

QTEST_GUILESS_MAIN(LevelTiledTest)
#include "level_tiled_test.moc"

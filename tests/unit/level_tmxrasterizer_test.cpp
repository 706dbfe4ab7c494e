#include "effects/core/files.h"
#include "tests/support/level_files.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

#include <random>

using namespace gloam;
using namespace gloam::test;

class LevelTmxrasterizerTest : public QObject {
    Q_OBJECT

    /// Tiled blends into 8-bit straight alpha, and Gloam into premultiplied, so each blend may round another way.
    static constexpr int rounding = 2;

    LevelFolder folder_;

    bool run(const QString& program, const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("XDG_CONFIG_HOME", folder_.path()); // Keeps clear of the user's own settings.
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
        return process.waitForFinished() && process.exitCode() == 0;
    }

    QImage rasterized(const QString& map) const {
        const QString picture = folder_.path("tiled.png");
        return run("tmxrasterizer", {map, picture}) ? QImage(picture) : QImage();
    }

    /// Of all sixteen tiles, with any of these flags, and some empty cells.
    static std::vector<std::uint32_t> randomGids(int count, std::uint32_t flags = 0xe0000000) {
        std::mt19937 random(count);
        std::vector<std::uint32_t> gids(count);
        for (std::uint32_t& gid : gids)
            if (const std::uint32_t id = random() % 17; id != 0)
                gid = id | (random() & flags);
        return gids;
    }

    /// tmxrasterizer cannot read templates, and it draws the outlines and the text of objects, which are not art.
    QString copyForRasterizer(const QString& map) const {
        static const QRegularExpression shape(R"(<object (?![^>]*\b(gid|visible)=))");
        const QString copy = folder_.path("copy.tmx");
        QString text = QString::fromUtf8(readFile(map));
        if (map.endsWith(".tmx") && !text.contains("template="))
            text.replace("source=\"", "source=\"" + QFileInfo(map).path() + '/');
        else if (run("tiled", {"--export-map", "--detach-templates", map, copy}))
            text = QString::fromUtf8(readFile(copy));
        writeFile(copy, text.replace(shape, "<object visible=\"0\" ").toUtf8());
        return copy;
    }

private Q_SLOTS:
    void initTestCase() {
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            QSKIP("tmxrasterizer, from the package tiled, is not installed");
    }

    void madeUpMapsLookTheSame_data() {
        QTest::addColumn<QString>("map");
        const auto tiles = [](const QString& more = {}, std::uint32_t flags = 0xe0000000) {
            return LevelFolder::csvLayer("tiles", 37, randomGids(37 * 35, flags), more);
        };
        const auto row = [](const QString& name, const QString& layers, const QString& more = {},
                            const QString& inTileset = {}) {
            QTest::newRow(qPrintable(name)) << LevelFolder::tmx(37, 35, layers, more, inTileset);
        };
        row("every flip", tiles());
        for (const QString order : {"right-down", "right-up", "left-down", "left-up"})
            row("overlapping " + order, tiles(), "tilewidth='10' tileheight='12' renderorder='" + order + "'",
                "<tileoffset x='-3' y='2'/>");
        row("oblong tiles", "<tileset firstgid='17' name='tall' tilewidth='12' tileheight='20' margin='2' spacing='1'>"
                            "<image source='sheet.png' trans='101000' width='64' height='64'/></tileset>" +
                                LevelFolder::csvLayer("tall", 4, {17, 0x20000012, 0xa0000016, 0xe000001c}));
        row("isometric", tiles(), "orientation='isometric' tileheight='8'");
        row("isometric, odd width", tiles(), "orientation='isometric' tilewidth='15' tileheight='8'");
        for (const int rows : {20, 21}) {
            std::vector<std::uint32_t> corner = randomGids(20 * 5);
            corner.resize(20 * rows);
            QTest::addRow("isometric, odd width, %d rows, mostly empty", rows) << LevelFolder::tmx(
                20, rows, LevelFolder::csvLayer("tiles", 20, corner), "orientation='isometric' tilewidth='15'");
        }
        for (const QString axis : {"x", "y"})
            for (const QString index : {"odd", "even"}) {
                const QString stagger = QString(" staggeraxis='%1' staggerindex='%2'").arg(axis, index);
                row("staggered" + stagger, tiles(), "orientation='staggered' tileheight='8'" + stagger);
                row("hexagonal" + stagger, tiles({}, 0xc0000000),
                    "orientation='hexagonal' hexsidelength='6'" + stagger);
            }
        row("groups", tiles() +
                          "<group offsetx='5' offsety='-7' opacity='0.8' tintcolor='#ff8040'><group offsetx='-20'>" +
                          tiles("opacity='0.5' tintcolor='#ffffc0'", 0) + "</group></group><group visible='0'>" +
                          tiles({}, 0) + "</group>");
        row("animation", tiles(), {}, "<tile id='2'><animation><frame tileid='9' duration='99'/></animation></tile>");
        row("image layers", "<imagelayer offsetx='9' offsety='4' repeatx='1'><image source='sheet.png'/></imagelayer>"
                            "<imagelayer offsetx='70' repeaty='1'><image source='sheet.png'/></imagelayer>");

        const QString objects = "<object id='1' gid='3' x='40' y='48'/><object id='2' gid='2147483662' x='46' y='44'/>"
                                "<object id='3' gid='1073741837' x='90' y='40' rotation='90'/>"
                                "<object id='4' gid='7' x='120' y='90' width='48' height='32'/>"
                                "<object id='5' gid='8' x='200' y='200' width='40' height='24' rotation='30'/>"
                                "<object id='6' gid='5' x='10' y='30' visible='0'/></objectgroup>";
        row("objects", "<objectgroup>" + objects, {}, "<tileoffset x='2' y='-1'/>");
        row("objects by index", "<objectgroup draworder='index'>" + objects);
        row("isometric objects", "<objectgroup>" + objects, "orientation='isometric' tileheight='8'");
        for (const QString alignment : {"topleft", "center", "right"})
            QTest::newRow(qPrintable(alignment))
                << LevelFolder::tmx(20, 20, "<objectgroup>" + objects)
                       .replace("name='sheet'", "name='sheet' objectalignment='" + alignment + "'");
    }

    void madeUpMapsLookTheSame() {
        QFETCH(QString, map);
        const QImage art = artOf(folder_.read("map.tmx", map));
        const QImage expected = rasterized(folder_.path("map.tmx"));
        QCOMPARE(art.size(), expected.size());
        QCOMPARE(pixelsApart(art, expected, rounding), 0);
    }

    void corpusMapsLookTheSame_data() {
        if (levelCorpus().isEmpty())
            QSKIP("../shared/corpus is absent");
        QTest::addColumn<QString>("map");
        for (const QString& file : filesUnder(levelCorpus(), {"*.tmx", "*.tmj"}))
            QTest::newRow(qPrintable(QDir(levelCorpus()).relativeFilePath(file))) << file;
    }

    void corpusMapsLookTheSame() {
        QFETCH(QString, map);
        const QImage art = artOf(readLevel(map));
        const QImage expected = rasterized(copyForRasterizer(map));
        QCOMPARE(art.size(), expected.size());
        QCOMPARE(pixelsApart(art, expected, rounding), 0);
    }
};

QTEST_GUILESS_MAIN(LevelTmxrasterizerTest)
#include "level_tmxrasterizer_test.moc"

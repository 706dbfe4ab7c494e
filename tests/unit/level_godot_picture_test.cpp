#include "effects/levels/level_walls.h"
#include "tests/support/level_files.h"

#include <QDir>
#include <QPainter>
#include <QProcess>
#include <QTest>

using namespace gloam;
using namespace gloam::test;

/// Real Godot makes, saves and draws the levels.
class LevelGodotPictureTest : public QObject {
    Q_OBJECT

    /// As in the script.
    static constexpr Rect area{{-128, -128}, {384, 320}};

    LevelFolder folder_;

    static void addLevels(const QStringList& names) {
        QTest::addColumn<QString>("name");
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }

private Q_SLOTS:
    void initTestCase() {
        const QString cache = qEnvironmentVariable("XDG_CACHE_HOME", QDir::homePath() + "/.cache");
        if (!QFileInfo::exists(qEnvironmentVariable("GODOT4_ROOT", cache + "/gloam-godot4") + "/usr/bin/godot"))
            QSKIP("Godot 4 is not installed; the first run of tests/bench/tools/godot4, as root, installs it");
        folder_.write("project.godot",
                      "config_version=5\n[rendering]\ntextures/canvas_textures/default_texture_filter=0\n");
        QVERIFY(QFile::copy(GLOAM_SOURCE_DIR "/tests/data/make_godot_levels.gd", folder_.path("make.gd")));
        QProcess godot;
        godot.setProcessChannelMode(QProcess::MergedChannels);
        godot.start(GLOAM_SOURCE_DIR "/tests/bench/tools/godot4",
                    {folder_.path(), "--script", "make.gd", "--quit-after", "2000"});
        QVERIFY(godot.waitForFinished(120'000));
        QVERIFY2(QFileInfo::exists(folder_.path("shape_3_solid.png")), godot.readAll());
    }

    void theArtIsGodots_data() {
        addLevels(
            {"tiles", "old_tile_map", "sprites", "instances", "y_sort", "shape_0", "shape_1", "shape_2", "shape_3"});
    }

    void theArtIsGodots() {
        QFETCH(QString, name);
        QImage expected = QImage(folder_.path(name + ".png")).convertToFormat(QImage::Format_ARGB32);
        expected.reinterpretAsFormat(QImage::Format_ARGB32_Premultiplied); // As a clear viewport holds it.
        constexpr int rounding = 1;
        QCOMPARE(pixelsApart(artOf(readLevel(folder_.path(name + ".tscn")), area), expected, rounding), 0);
    }

    void theCommandsGiveGodotsPicture_data() { addLevels({"tiles", "instances"}); }

    void theCommandsGiveGodotsPicture() {
        QFETCH(QString, name);
        const QString scene = folder_.path(name + ".gloam");
        QCOMPARE(QProcess::execute(GLOAM_PROGRAM, {"import", folder_.path(name + ".tscn"), "-o", scene}), 0);
        QCOMPARE(QProcess::execute(GLOAM_PROGRAM, {"render", scene, "--unlit", "-o", folder_.path("ours.png")}), 0);
        const QImage ours = QImage(folder_.path("ours.png")).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        QImage godots = QImage(folder_.path(name + ".png")).convertToFormat(QImage::Format_ARGB32);
        godots.reinterpretAsFormat(QImage::Format_ARGB32_Premultiplied);
        QImage expected = ours;
        expected.fill(0xff4d4d4d); // What Godot clears a window to.
        const Vec2 corner = area.min - readLevel(folder_.path(name + ".tscn"))->bounds.min;
        QPainter(&expected).drawImage(QPointF(corner.x, corner.y), godots);
        constexpr int twoRoundings = 2;
        QCOMPARE(pixelsApart(ours, expected, twoRoundings), 0);
    }

    void wallsAreWhereGodotCollides_data() { addLevels({"tiles", "old_tile_map", "bodies"}); }

    void wallsAreWhereGodotCollides() {
        QFETCH(QString, name);
        const std::shared_ptr<const Level> level = readLevel(folder_.path(name + ".tscn"));
        const std::vector<Shape> walls = wallsOf(*level, guessWalls(*level));
        const QImage solid(folder_.path(name + "_solid.png"));
        int inside = 0;
        for (int y = 0; y < solid.height(); ++y)
            for (int x = 0; x < solid.width(); ++x) {
                const Vec2 point = area.min + Vec2{x * 4 + 1.3, y * 4 + 2.2};
                const bool isSolid = qGray(solid.pixel(x, y)) > 0;
                inside += isSolid ? 1 : 0;
                // Round shapes become polygons that stay within 0.1 px of them.
                const auto isOnRim = [&](const Shape& wall) { return distanceToOutline(wall, point) <= 0.1; };
                QVERIFY2(anyContains(walls, point) == isSolid || std::ranges::any_of(walls, isOnRim),
                         qPrintable(QString("at %1, %2").arg(point.x).arg(point.y)));
            }
        QVERIFY(inside > 200);
    }
};

QTEST_GUILESS_MAIN(LevelGodotPictureTest)
#include "level_godot_picture_test.moc"

#include "effects/levels/level_art.h"
#include "effects/levels/level_walls.h"
#include "tests/support/level_files.h"

#include <QDir>
#include <QTest>

using namespace gloam;
using namespace gloam::test;

class LevelCorpusTest : public QObject {
    Q_OBJECT

    static QString find(const QString& name) { return filesUnder(levelCorpus(), {name}).value(0); }

private Q_SLOTS:
    void initTestCase() {
        if (levelCorpus().isEmpty())
            QSKIP("../shared/corpus is absent");
    }

    void everyLevelReads_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("name");
        for (const QString& file : filesUnder(levelCorpus(), {"*"}))
            if (isLevelFile(file) && (!file.endsWith(".yy") || file.contains("/rooms/")))
                for (const QString& name : levelNames(file))
                    QTest::newRow(qPrintable(QDir(levelCorpus()).relativeFilePath(file) + ' ' + name)) << file << name;
    }

    void everyLevelReads() {
        QFETCH(QString, file);
        QFETCH(QString, name);
        const std::shared_ptr<const Level> level = readLevel(file, name);
        QCOMPARE(level->name, name);
        QVERIFY(level->files.contains(file));
        QVERIFY(!LevelArt(level).picturesIn(level->bounds, 0.25).empty());
        const QStringList guess = guessWalls(*level);
        QCOMPARE(missingWallSources(*level, guess), QStringList());
        QCOMPARE(wallsOf(*level, guess).empty(), guess.isEmpty());
        for (const LevelThing& thing : level->things)
            QVERIFY2(!thing.id.isEmpty() && !thing.id.contains('~'), qPrintable(thing.id));
    }

    void theGuessIsTheWalls_data() {
        QTest::addColumn<QString>("guess");
        QTest::newRow("Typical_2D_platformer_example.ldtk") << "value:Collisions:1, value:Collisions:3";
        QTest::newRow("Typical_TopDown_example.ldtk") << "value:Collisions:1";
        QTest::newRow("AutoLayers_5_Advanced.ldtk") << "value:IntGrid_layer:1";
        QTest::newRow("rmDemoBaseSlotCorner_02.yy") << "layer:tiles_walls";
        QTest::newRow("rmDemoBaseHost.yy") << "";
        QTest::newRow("rmDemoInstances.yy") << "";
        QTest::newRow("example-city-zstd.tmx") << "layer:Solid, layer:Solid Level 2";
        QTest::newRow("sandbox.tmx") << "collision, object:block";
    }

    void theGuessIsTheWalls() {
        QFETCH(QString, guess);
        QCOMPARE(guessWalls(*readLevel(find(QTest::currentDataTag()))).join(", "), guess);
    }

    void aRoomIsTheSameInEachOfGameMakersLayouts() {
        const QStringList rooms =
            filesUnder(levelCorpus(), {"rm_demo_base_corner_02.yy", "rmDemoBaseSlotCorner_02.yy"});
        QCOMPARE(rooms.size(), 3);
        for (const QString& room : rooms)
            QCOMPARE(pixelsApart(artOf(readLevel(room)), artOf(readLevel(rooms.front()))), 0);
    }

    void aProjectListsOnlyTheRoomsThatExist() { QCOMPARE(levelNames(find("GMRoomLoader Demo.yyp")).size(), 5); }

    void whatIsLeftOutIsNamed() {
        const QString omissions = readLevel(find("rmDemoGeneral.yy"))->omissions.join(' ');
        for (const char* word : {"Text", "Sequences", "Particle", "effect"})
            QVERIFY2(omissions.contains(word), word);
        QVERIFY(readLevel(find("sandbox.tmx"))->omissions.join(' ').contains("Parallax"));
        QCOMPARE(readLevel(find("sampleMap.tmx"))->omissions, QStringList());
    }

    void otherJsonIsNoLevel() {
        QVERIFY(QFileInfo::exists(find("boonga.json")));
        QVERIFY(!isLevelFile(find("boonga.json")));
    }
};

QTEST_GUILESS_MAIN(LevelCorpusTest)
#include "level_corpus_test.moc"

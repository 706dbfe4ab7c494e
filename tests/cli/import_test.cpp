#include "effects/core/files.h"
#include "tests/support/level_files.h"
#include "tests/support/scenes.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace gloam;
using namespace gloam::test;

class ImportTest : public QObject {
    Q_OBJECT

    LevelFolder folder_;
    QString said_;

    int gloam(const QStringList& arguments) {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setWorkingDirectory(folder_.path());
        process.start(GLOAM_PROGRAM, arguments);
        process.waitForFinished();
        said_ = process.readAll();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

private Q_SLOTS:
    void everyLevelOfTheCorpusImportsAndBakes() {
        if (levelCorpus().isEmpty())
            QSKIP("../shared/corpus is absent");
        for (const QString& file : filesUnder(levelCorpus(), {"*"})) {
            if (!isLevelFile(file) || (file.endsWith(".yy") && !file.contains("/rooms/")))
                continue;
            for (const QString& name : levelNames(file)) {
                QVERIFY2(gloam({"import", file, "--level", name, "-o", "corpus.gloam", "--force"}) == 0,
                         qPrintable(said_));
                QVERIFY2(gloam({"bake", "corpus.gloam", "-o", "corpus.png"}) == 0, qPrintable(said_));
                if (!file.endsWith(".tmx") && !file.endsWith(".tmj"))
                    continue;
                // Other tests hold the level's art to tmxrasterizer's.
                QCOMPARE(gloam({"render", "corpus.gloam", "-o", "corpus.png", "--unlit"}), 0);
                QImage overBlack = artOf(readLevel(file));
                overBlack.reinterpretAsFormat(QImage::Format_RGB32);
                QVERIFY2(largestDifference(QImage(folder_.path("corpus.png")),
                                           overBlack.convertToFormat(QImage::Format_RGB888)) == 0,
                         qPrintable(file));
            }
        }
    }

    void optionsPickWallsAndRules() {
        folder_.write("map.tmx",
                      LevelFolder::tmx(2, 1,
                                       LevelFolder::csvLayer("Ground", 2, {1, 2}, "parallaxx='0.5'") +
                                           "<objectgroup><object id='1' name='Fire' x='4' y='4'/></objectgroup>"));
        QCOMPARE(gloam({"import", "map.tmx", "--list"}), 0);
        QVERIFY2(said_.contains("walls  layer:Ground") && said_.contains("match  Fire"), qPrintable(said_));
        QCOMPARE(gloam({"import", "map.tmx", "-o", "a.gloam"}), 0);
        QVERIFY(said_.contains("arallax") && said_.contains("does not say what its walls are"));
        QCOMPARE(gloam({"import", "map.tmx", "-o", "b.gloam", "--walls", "layer:ground", "--rule", "fire=campfire"}),
                 0);
        QVERIFY(readFile(folder_.path("b.gloam")).contains("\"file\": \"map.tmx\""));
        QCOMPARE(gloam({"render", "b.gloam", "-o", "b.png", "--only", "Flame", "--loop", "--frames", "4", "--layout",
                        "strip"}),
                 0);
        QCOMPARE(QImage(folder_.path("b_strip4.png")).size(), QSize(128, 16));

        QCOMPARE(gloam({"export", "b.gloam", "--to", "json", "--with-art", "-o", "game"}), 0);
        const QJsonObject manifest = QJsonDocument::fromJson(readFile(folder_.path("game/b.json"))).object();
        QCOMPARE(manifest["casters"].toArray().size(), 1);
        QVERIFY(!manifest["flipbooks"].toArray().isEmpty() && !manifest["layers"].toArray().isEmpty());

        QCOMPARE(gloam({"import", "map.tmx", "-o", "c.gloam", "--walls", "layer:Sky"}), 1);
        QVERIFY(said_.contains("has no layer:Sky"));
        QCOMPARE(gloam({"import", "map.tmx", "-o", "c.gloam", "--rule", "fire"}), 2);
        QCOMPARE(gloam({"import", "map.tmx", "-o", "map.tmx"}), 2);
        QVERIFY(!QFileInfo::exists(folder_.path("c.gloam")));
    }

    void aSceneThatHoldsWorkIsNotReplaced() {
        folder_.write("map.tmx", LevelFolder::tmx(2, 1, LevelFolder::csvLayer("Walls", 2, {1, 0})));
        QCOMPARE(gloam({"import", "map.tmx", "-o", "work.gloam"}), 0);
        QCOMPARE(gloam({"import", "map.tmx", "-o", "work.gloam"}), 0);
        writeFile(folder_.path("work.gloam"), "mine");
        QCOMPARE(gloam({"import", "map.tmx", "-o", "work.gloam"}), 1);
        QCOMPARE(readFile(folder_.path("work.gloam")), "mine");
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"

#include "effects/core/parallel.h"
#include "effects/lighting/vector_targets.h"
#include "effects/scene/scene_file.h"
#include "tests/support/reference.h"
#include "tests/support/scenes.h"

#include <QTest>
#include <hwy/highway.h>

#include <random>

using namespace gloam;
using namespace gloam::test;

namespace {

Scene parsed(const QByteArray& json) {
    return readScene(json, allKinds(), "generated", {});
}

void verifyAgainstReference(const QByteArray& json, double scale = 1) {
    const QImage lightmap = baked(withSetting(parsed(json), "scale", scale));
    QVERIFY(brightest(lightmap, lightmap.rect()) > 100);
    const Reference::Comparison result = Reference(json).compare(lightmap, scale);
    const QString summary = QString("%1% of pixels are off; the worst, (%2, %3), by %4")
                                .arg(100 * result.shareOff)
                                .arg(result.worstPixel.x())
                                .arg(result.worstPixel.y())
                                .arg(result.worst);
    qInfo("%s", qPrintable(summary));
    QVERIFY2(result.shareOff <= 0.001 && result.worst <= 8, qPrintable(summary));
}

/// One light of any size amid self-crossing polygons, slivers and circles, some of them lit and all clear of it.
QByteArray tangle(unsigned seed) {
    std::mt19937 random(seed);
    const auto uniform = [&](double least, double most) {
        return roundedTo(least + (most - least) * double(random()) / 0x1p32, 0.01);
    };
    const Vec2 light{uniform(60, 140), uniform(60, 140)};
    const double source = std::array{0.0, 0.5, 4.0, 15.0, 45.0}[seed % 5];
    QString objects = flatLight(light.x, light.y, source, 170);
    for (int i = 0; i < 40; ++i) {
        const Vec2 center{uniform(-30, 230), uniform(-30, 230)};
        const double size = uniform(0.5, i % 8 == 0 ? 60 : 12);
        if (distance(center, light) < source + 1.42 * size + 0.1)
            continue;
        objects += QString("{'position': [%1, %2], ").arg(center.x).arg(center.y);
        if (i % 4 == 0) {
            objects += QString("'type': 'circle_caster', 'radius': %1},").arg(size);
            continue;
        }
        objects += QString("'type': 'polygon_caster', 'lit': %1, 'points': [").arg(i % 3 == 0 ? "true" : "false");
        for (unsigned corners = 3 + random() % 5; corners > 0; --corners)
            objects += QString("[%1, %2],").arg(uniform(-size, size)).arg(uniform(-size, size));
        objects += "]},";
    }
    return sceneJson(objects, "'size': [200, 200]");
}

} // namespace

class SolverAccuracyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void dungeonsMatchTheReference_data() {
        QTest::addColumn<QString>("size");
        QTest::addColumn<int>("seed");
        QTest::addColumn<bool>("hard");
        QTest::addColumn<double>("scale");
        QTest::newRow("room 1") << "room" << 1 << false << 1.0;
        QTest::newRow("room 2") << "room" << 2 << false << 1.0;
        QTest::newRow("room 3") << "room" << 3 << false << 1.0;
        QTest::newRow("room 4, hard") << "room" << 4 << true << 1.0;
        QTest::newRow("room 5, reduced") << "room" << 5 << false << 0.3;
        QTest::newRow("level 6, reduced") << "level" << 6 << false << 0.125;
        if (qEnvironmentVariableIsSet("GLOAM_THOROUGH"))
            QTest::newRow("level 1") << "level" << 1 << false << 1.0;
    }

    void dungeonsMatchTheReference() {
        QFETCH(const QString, size);
        QFETCH(const int, seed);
        QFETCH(const bool, hard);
        QFETCH(const double, scale);
        verifyAgainstReference(generatedScene(size, seed, hard), scale);
    }

    void tanglesMatchTheReference() {
        for (unsigned seed = 0; seed < 30 && !QTest::currentTestFailed(); ++seed)
            verifyAgainstReference(tangle(seed));
    }

    void eachFalloffMatchesTheReference() {
        for (const char* falloff : {"quadratic", "linear", "smooth", "constant"})
            verifyAgainstReference(
                sceneJson(QString("{'type': 'point_light', 'position': [100.3, 120], 'radius': 90, 'source_radius': 3, "
                                  "'color': '#ff9040', 'intensity': 1.3, 'falloff': '%1'}")
                              .arg(falloff),
                          "'size': [201, 223], 'ambient': '#202030'"));
    }

    void theReferenceNoticesAWrongPicture() {
        const QByteArray json = sceneJson(flatLight(20, 128, 10) + box(100, 100, 20, 20));
        const QImage wrong = baked(sceneOf(flatLight(20, 128, 11) + box(100, 100, 20, 20)));
        QVERIFY(Reference(json).compare(wrong.copy(0, 0, 256, 90)).shareOff > 0.001);
    }

    void bytesDoNotDependOnThreads() {
        const Scene scene = parsed(generatedScene("room", 7));
        const QImage expected = baked(scene);
        for (const int threads : {1, 3, 8})
            withThreads(threads, [&] { QCOMPARE(baked(scene), expected); });
    }

    void instructionSetsAgree() {
        const std::array scenes{parsed(generatedScene("room", 8)), parsed(generatedScene("room", 9, true)),
                                parsed(tangle(4)), loadScene(":/examples/crypt/crypt.gloam", allKinds())};
        const std::vector<int64_t> targets = hwy::SupportedAndGeneratedTargets();
        for (const Scene& scene : scenes) {
            const QImage expected = baked(scene);
            for (const int64_t target : targets) {
                hwy::SetSupportedTargetsForTest(target);
                const int difference = largestDifference(baked(scene), expected);
                hwy::SetSupportedTargetsForTest(0);
                QVERIFY2(difference <= 1, hwy::TargetName(target));
            }
        }
    }
};

QTEST_GUILESS_MAIN(SolverAccuracyTest)
#include "solver_accuracy_test.moc"

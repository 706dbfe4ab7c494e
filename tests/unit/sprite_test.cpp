#include "effects/geometry/tracing.h"
#include "effects/lighting/light_grid.h"
#include "effects/scene/evaluator.h"
#include "tests/support/scenes.h"

#include <QDirIterator>
#include <QPainter>
#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace gloam;
using namespace gloam::test;

class SpriteTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// A frame 40 px square with an 8 px border, in an image with 4 px to spare, at (100, 100).
    QImage bakedFrame(const QString& light, const QString& more) {
        QImage image(48, 48, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(4, 4, 40, 40, QColor(200, 0, 0, 160));
        painter.fillRect(12, 12, 24, 24, Qt::transparent);
        image.save(folder_.filePath("frame.png"));
        return baked(
            sceneOf(light + "{'type': 'sprite_caster', 'image': 'frame.png', 'position': [96, 96]" + more + "}",
                    "'size': [256, 256]", folder_.path()));
    }

private Q_SLOTS:
    void anExactTraceHoldsJustTheSolidPixels() {
        std::mt19937 random(1);
        for (int trial = 0; trial < 40; ++trial) {
            PixelMask mask(14, 11);
            for (int i = 0; i < 14 * 11; ++i)
                if (int(random() % 41) < trial)
                    mask.set(i % 14, i / 14);
            const Shape exact = trace(mask, 0);
            for (int i = 0; i < 14 * 11; ++i)
                QCOMPARE(contains(exact, toVec2(QPoint(i % 14, i / 14)) + Vec2{0.5, 0.5}), mask.at(i % 14, i / 14));
            for (const Ring& ring : exact)
                for (const Vec2 corner : ring)
                    QVERIFY(distanceToOutline({simplified(ring, mask, 0.75)}, corner) <= 0.75);
        }
    }

    void aToleranceDropsMostCorners() {
        PixelMask disc(100, 100);
        for (int i = 0; i < 100 * 100; ++i)
            if (distance(toVec2(QPoint(i % 100, i / 100)), {50, 50}) < 45)
                disc.set(i % 100, i / 100);
        QVERIFY(trace(disc, 1).at(0).size() * 4 < trace(disc, 0).at(0).size());
    }

    void aDiagonalLineOfPixelsStillBlocks() {
        QImage image(256, 256, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        for (int i = 0; i < 256; ++i)
            image.setPixel(i, 255 - i, 0xffffffff);
        image.save(folder_.filePath("line.png"));
        const QImage light = baked(sceneOf(flatLight(40, 40, 3) + "{'type': 'sprite_caster', 'image': 'line.png'}",
                                           "'size': [256, 256]", folder_.path()));
        QCOMPARE(brightest(light, {129, 129, 127, 127}), 0);
    }

    void aSpriteBlocksByItsAlphaAndIsLitAllOver() {
        const QImage image = bakedFrame(flatLight(20, 120, 2), "");
        QCOMPARE(darkest(image, {132, 100, 8, 40}), 255);
        QCOMPARE(brightest(image, {108, 108, 24, 24}), 0);
        QCOMPARE(brightest(image, {140, 100, 100, 40}), 0);
        QCOMPARE(brightest(bakedFrame(flatLight(20, 120, 2), ", 'lit': false"), {100, 100, 40, 40}), 0);
        QCOMPARE(darkest(bakedFrame(flatLight(20, 120, 2), ", 'threshold': 0.7"), {0, 0, 256, 256}), 255);
    }

    void aHoleIsFreeUnlessTheBoxIsUsed() {
        const QImage image = bakedFrame(flatLight(120, 120, 2), "");
        QCOMPARE(darkest(image, {100, 100, 40, 40}), 255);
        QCOMPARE(brightest(image, {0, 140, 256, 116}), 0);
        QCOMPARE(qRed(bakedFrame(flatLight(120, 120, 2), ", 'outline': 'box'").pixel(120, 200)), 255);
    }

    void everySolidPixelOfARealSpriteIsLit() {
        const QString corpus = corpusPath("sprites");
        if (corpus.isEmpty())
            QSKIP("../shared/corpus is absent");
        int sprites = 0;
        for (QDirIterator files(corpus, {"*.png"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();
             ++sprites) {
            const QImage sprite = QImage(files.next()).convertToFormat(QImage::Format_ARGB32);
            const QImage light =
                baked(sceneOf(flatLight(-40, -30, 6, 5000) +
                                  QString("{'type': 'sprite_caster', 'image': '%1'}").arg(files.filePath()),
                              QString("'size': [%1, %2]").arg(sprite.width()).arg(sprite.height())));
            int darkPixels = 0;
            for (int y = 0; y < sprite.height(); ++y)
                for (int x = 0; x < sprite.width(); ++x)
                    darkPixels += qAlpha(sprite.pixel(x, y)) >= 128 && qRed(light.pixel(x, y)) < 255 ? 1 : 0;
            QVERIFY2(darkPixels == 0, qPrintable(files.filePath()));
        }
        QVERIFY(sprites > 10);
    }
};

QTEST_GUILESS_MAIN(SpriteTest)
#include "sprite_test.moc"

#include "effects/core/files.h"
#include "effects/scene/scene_file.h"
#include "tests/support/scenes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QTemporaryDir>
#include <QTest>

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>

using namespace gloam;
using namespace gloam::test;

class BakeOutputsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// Every kind of light, and of caster.
    static Scene kit(const QString& bake) {
        return sceneOf(
            "{'type': 'point_light', 'position': [90, 90], 'radius': 80, 'intensity': 3, 'group': 'Torches'},"
            "{'type': 'point_light', 'position': [405, 210], 'radius': 90, 'cone': true, 'group': 'Torches'},"
            "{'type': 'sun', 'intensity': 0.1, 'rotation': 30, 'group': 'a/../b'},"
            "{'type': 'grate_beam', 'position': [300, 20], 'rotation': 100},"
            "{'type': 'water_glow', 'position': [200, 230], 'points': [[0, 0], [99, 9], [60, 70]]},"
            "{'type': 'wall_line', 'points': [[250, 100], [290, 140], [330, 120]]}," +
                box(120, 60, 20, 40, ", 'lit_depth': 9") + box(400, 200, 20, 20) +
                box(70, 120, 30, 9, ", 'height': 20") + box(270, 60, 30, 5, ", 'opacity': 0.4"),
            "'size': [530, 330], 'ambient': '#303040', 'bake': {" + bake + "}");
    }
    static Scene lamp(const QString& settings, double intensity = 1) {
        return sceneOf(
            "{'type': 'point_light', 'position': [0, 8.5], 'radius': 256, 'falloff': 'linear', 'intensity': " +
                toText(intensity) + "}",
            "'size': [256, 16], " + settings);
    }
    static double lampAt(int x) { return 1 - (x + 0.5) / 256; }

    QJsonObject manifestOf(const QString& name, const Scene& scene) const {
        return QJsonDocument::fromJson(readFile(bakeTo(folder_.filePath(name), scene).mainFile)).object();
    }
    static QRect rectOf(const QJsonValue& json) {
        return {json["x"].toInt(), json["y"].toInt(), json["width"].toInt(), json["height"].toInt()};
    }
    std::vector<float> redOfExr(const QString& name) const {
        Imf::InputFile file(qPrintable(folder_.filePath(name)));
        const Imath::V2i size = file.header().dataWindow().size() + Imath::V2i(1, 1);
        std::vector<float> red(size_t(size.x) * size.y);
        Imf::FrameBuffer buffer;
        buffer.insert("R", Imf::Slice::Make(Imf::FLOAT, red.data(), file.header().dataWindow()));
        file.setFrameBuffer(buffer);
        file.readPixels(0, size.y - 1);
        return red;
    }

private Q_SLOTS:
    void stitchedChunksAndTheirPaddingEqualTheWholeBake() {
        for (const QString more : {"'scale': 1", "'scale': 0.7, 'dither': true"}) {
            const QImage whole = baked(kit(more));
            QImage stitched(whole.size(), QImage::Format_RGB32);
            stitched.fill(Qt::magenta);
            const QJsonArray chunks =
                manifestOf("c.png", kit(more + ", 'chunk': 100, 'padding': 3"))["chunks"].toArray();
            for (const QJsonValue chunk : chunks) {
                QCOMPARE(chunk["padding"].toInt(), 3);
                const QRect padded = rectOf(chunk).adjusted(-3, -3, 3, 3);
                const QImage image(folder_.filePath(chunk["file"].toString()));
                QCOMPARE(image.size(), padded.size());
                const QRect real = padded & whole.rect();
                QCOMPARE(largestDifference(image.copy(real.translated(-padded.topLeft())), whole.copy(real)), 0);
                QPainter(&stitched).drawImage(rectOf(chunk).topLeft(), image, {{3, 3}, rectOf(chunk).size()});
            }
            QCOMPARE(largestDifference(stitched, whole), 0);
        }
    }

    void aRegionIsThatPartOfTheWholeBake() {
        const Scene part = withSetting(withSetting(kit("'region': true"), "region_position", Vec2{77, 41}),
                                       "region_size", Vec2{300, 250});
        QCOMPARE(largestDifference(baked(part), baked(kit({})).copy(77, 41, 300, 250)), 0);
    }

    void ambientPlusTheLinearLayersIsTheFullBake() {
        bakeTo(folder_.filePath("full.exr"), kit({}));
        const std::vector<float> full = redOfExr("full.exr");
        QVERIFY(std::ranges::max(full) > 2.5);
        for (const auto& [by, count] : {std::pair("'layers': 'light'", 5), std::pair("'layers': 'group'", 3)}) {
            const QJsonObject manifest = manifestOf("layer.exr", kit(by));
            QCOMPARE(manifest["ambient"].toString(), "#303040");
            std::vector<float> sum(full.size(), toLinear(Color::rgb(0x303040))[0]);
            const QJsonArray layers = manifest["layers"].toArray();
            QCOMPARE(layers.size(), count);
            for (const QJsonValue layer : layers) {
                const QRect rect = rectOf(layer);
                const QString file = layer["chunks"][0]["file"].toString();
                QVERIFY(!file.contains('/'));
                QVERIFY(layer["light"].isUndefined() || layer["name"] == "Sun" || rect.width() < 300);
                const std::vector<float> red = redOfExr(file);
                for (int i = 0; i < rect.width() * rect.height(); ++i)
                    sum[(rect.y() + i / rect.width()) * 530 + rect.x() + i % rect.width()] += red.at(i);
            }
            for (size_t i = 0; i < full.size(); ++i)
                QVERIFY(std::abs(sum[i] - full[i]) < 1e-5);
        }
    }

    void sixteenBitsAreExactToALevel() {
        const QImage image = baked(lamp("'bake': {'bits': '16'}"));
        for (int x = 0; x < 255; ++x)
            QVERIFY(std::abs(image.pixelColor(x, 8).rgba64().red() - toSrgb(lampAt(x)) * 257) <= 1);
    }

    void doubleRangeStoresHalfOfTheEncodedValue() {
        const QImage image = baked(lamp("'bake': {'range': '2'}", 4));
        for (int x = 0; x < 240; ++x)
            QCOMPARE(qRed(image.pixel(x, 8)), qRound(127.5 * (1.055 * std::pow(4 * lampAt(x), 1 / 2.4) - 0.055)));
    }

    void aManifestStatesTheRangeOfItsOwnImages() {
        const QString doubled = "'range': 2, 'layers': 'light'";
        QCOMPARE(manifestOf("r.png", kit(doubled))["range"].toInt(), 2);
        QCOMPARE(manifestOf("r.exr", kit(doubled))["range"].toInt(), 1);
        const QJsonObject shadows = manifestOf("r.png", kit(doubled + ", 'pass': 'shadow'"));
        QCOMPARE(shadows["range"].toInt(), 1);
        QCOMPARE(shadows["layers"].toArray().size(), 4); // Water casts none.
    }

    void ditherKeepsTheMeanOfALevelThatEightBitsLack() {
        const QImage image =
            baked(sceneOf("{'type': 'sun', 'intensity': 0.02}", "'size': [64, 64], 'bake': {'dither': true}"));
        double mean = 0;
        for (int i = 0; i < 64 * 64; ++i)
            mean += qRed(image.pixel(i % 64, i / 64)) / 4096.0;
        QVERIFY(std::abs(qRound(toSrgb(0.02)) - toSrgb(0.02)) > 0.3);
        QVERIFY(std::abs(mean - toSrgb(0.02)) < 0.05);
        QCOMPARE(brightest(image, image.rect()) - darkest(image, image.rect()), 1);
    }

    void pixelArtIsSolvedOnTheGamesGridInBands() {
        QCOMPARE(baked(lamp("'pixel_art': {'enabled': true, 'pixel_size': 4}")),
                 baked(lamp("'bake': {'scale': 0.25}")));
        const auto changesAlong = [](const QImage& image) {
            QSet<QRgb> levels;
            int changes = 0;
            for (int x = 1; x < 256; ++x) {
                levels.insert(image.pixel(x, 8));
                changes += image.pixel(x, 8) != image.pixel(x - 1, 8) ? 1 : 0;
            }
            return std::pair(int(levels.size()), changes);
        };
        QCOMPARE(changesAlong(baked(lamp("'pixel_art': {'enabled': true, 'bands': 4}"))), std::pair(5, 4));
        const auto [levels, changes] =
            changesAlong(baked(lamp("'pixel_art': {'enabled': true, 'bands': 4, 'dither_bands': true}")));
        QVERIFY(levels <= 5 && changes > 40);
    }

    void anotherProgramsJsonIsNeverReplaced() {
        writeFile(folder_.filePath("level.json"), "{\"tiles\": []}");
        QVERIFY(errorOf([&] { manifestOf("level.png", kit("'chunk': 200")); }).contains("another program's file"));
        QCOMPARE(readFile(folder_.filePath("level.json")), "{\"tiles\": []}");
        QVERIFY(!QFileInfo::exists(folder_.filePath("level_0_0.png")));
    }
};

QTEST_GUILESS_MAIN(BakeOutputsTest)
#include "bake_outputs_test.moc"

#include "effects/core/files.h"
#include "effects/core/parallel.h"
#include "effects/document/examples.h"
#include "effects/document/presets.h"
#include "effects/export/alpha.h"
#include "effects/export/flipbook.h"
#include "effects/kinds/registry.h"
#include "effects/scene/scene_file.h"
#include "tests/support/pictures.h"
#include "tests/support/scenes.h"

#include <QDir>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace gloam;
using namespace gloam::test;
using Options = FlipbookOptions;

namespace {

const QString small = "'size': [96, 96]";
const QString fire = "{'type': 'emitter', 'id': 'e', 'position': [40, 70], 'life': 0.6, 'blend': 'additive', 'tint': "
                     "'#ff8020', 'size': 14},";
const QString smoke = "{'type': 'emitter', 'id': 'smoke', 'position': [50, 80], 'life': 1, 'opacity': 0.5, 'tint': "
                      "'#4060a0', 'size': 24},";

QRect rectOf(const QJsonValue& json) {
    return {json["x"].toInt(), json["y"].toInt(), json["w"].toInt(), json["h"].toInt()};
}

} // namespace

class FlipbookTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;

    QString path(const QString& name) const { return folder_->filePath(name); }
    QStringList files() const {
        return QDir(folder_->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    QJsonObject json(const QString& name) const { return QJsonDocument::fromJson(readFile(path(name))).object(); }

private Q_SLOTS:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void everyEffectLoops_data() {
        QTest::addColumn<QString>("objects");
        QTest::addColumn<int>("content");
        const auto add = [](const char* name, const QString& keys,
                            Options::Content content = Options::Content::Picture) {
            QTest::newRow(name) << "{'position': [48, 48], 'type': " + keys + "}" << int(content);
        };
        add("emitter",
            "'emitter', 'life': 5, 'speed': 12, 'spread': 360, 'turbulence': 10, 'spin': 50, 'texture': 'star'");
        add("emitter in gusts", "'emitter', 'life': 3, 'speed': 10}, {'type': 'wind_zone', 'strength': 20, 'points': "
                                "[[0, 0], [96, 0], [96, 96], [0, 96]]");
        add("lightning", "'lightning', 'end': [40, 40], 'forks': 2");
        add("starfield", "'starfield', 'area': [96, 96], 'start_size': 2");
        add("water", "'water', 'swell': 2, 'lit': false");
        add("tilted water", "'water', 'view': 'tilted', 'area': [90, 60], 'lit': false");
        add("water from the side", "'water', 'view': 'side', 'area': [90, 60], 'lit': false");
        add("waterspout", "'waterspout', 'row_height': 2, 'flare': 1");
        add("fog", "'fog', 'lit': false, 'size': 40");
        add("static", "'static'");
        add("bloom", "'bloom'}, " + fire.chopped(2));
        add("silhouette", "'silhouette'}, " + fire.chopped(2));
        add("flicker", "'point_light', 'radius': 60, 'flicker': 0.5", Options::Content::Light);
        add("shimmer", "'grate_beam', 'shimmer': 0.8", Options::Content::Light);
        add("caustics", "'water_glow', 'points': [[-30, -30], [30, -30], [0, 30]]", Options::Content::Light);
    }
    void everyEffectLoops() {
        QFETCH(QString, objects);
        QFETCH(int, content);
        const Scene scene = sceneOf(objects, small);
        for (const int length : {7, 60}) {
            Progress progress;
            const ExportJob job{scene, "test.gloam", {}, progress, 0, openGl};
            Flipbook book(job, {.content = Options::Content(content), .frames = length});
            std::vector<QImage> frames;
            for (int index = 0; index <= length; ++index)
                frames.push_back(book.frame(index));
            double largest = 0;
            for (int index = 1; index < length; ++index)
                largest = std::max(largest, meanDifference(frames[index], frames[index - 1]));
            const double seam = meanDifference(frames[length - 1], frames[0]);
            QVERIFY2(largest > 0.02 && seam <= 1.25 * largest,
                     qPrintable(QString("%1 frames: %2 against %3").arg(length).arg(seam).arg(largest)));
            // Nothing wraps the frame's number, so this is the effect's own closing.
            QVERIFY(meanDifference(frames[length], frames[0]) < largest / 100);
        }
    }

    void everyPresetShowsAndSuitsItsProposedLength() {
        const QStringList presets = presetPaths().filter(QRegularExpression("^:"));
        QVERIFY(presets.size() >= 20);
        for (const QString& preset : presets) {
            const Scene scene = loadScene(preset, allKinds());
            const FlipbookPlan plan = planFlipbook(scene, {});
            QStringList notes;
            const std::vector<QImage> frames =
                framesOf(scene, {.frame = scene.settings().flipbook.frame, .frames = 3, .loop = false}, &notes);
            QVERIFY2(notes.isEmpty() && frames[0] != frames[2] && plan.count >= 8 && plan.count <= 240,
                     qPrintable(preset + notes.join(' ')));
        }
    }

    void aLoopReportsWhatItHadToChange() {
        const Scene scene = sceneOf("{'type': 'waterspout', 'speed': 90}, {'type': 'water', 'speed': 180, 'keys': "
                                    "{'darken': [[0, 0], [50, 1]]}, 'visible': false}");
        QCOMPARE(planFlipbook(scene, {}).count, 110); // Of the 120 that one sway takes.
        QVERIFY(planFlipbook(scene, {}).notes.empty());
        QCOMPARE(planFlipbook(scene, {.frames = 60}).notes.at(0).message,
                 "to close in 60 frames, the speed of its sway is 200% of what it was");
        const QString keyed = "{'type': 'bloom', 'keys': {'strength': [[0, 1], [20, 2], [40, 1]]}}";
        QCOMPARE(planFlipbook(sceneOf(keyed), {}).count, 40);
        QVERIFY(planFlipbook(sceneOf(keyed), {}).notes.empty());
        QCOMPARE(planFlipbook(sceneOf(keyed), {.frames = 30}).notes.at(0).message,
                 "the keys of its strength do not close: frames 0 and 30 differ");
    }

    void aOneShotStaysOne() {
        const Scene scene =
            sceneOf("{'type': 'emitter', 'position': [48, 48], 'rate': 0, 'burst': 9, 'life': 0.5}", small);
        QCOMPARE(exportTo(path("a.png"), scene, {}).frames, 16);
        QCOMPARE(json("a.json")["meta"].toObject()["frameTags"].toArray()[0].toObject()["repeat"], "1");
        const std::vector<QImage> frames = framesOf(scene, {});
        QVERIFY(brightest(frames[14], frames[14].rect()) > 100 && brightest(frames[15], frames[15].rect()) == 0);
        QVERIFY(framesOf(scene, {.frames = 5})[0] == frames[0]);
    }

    void rainAndFogTile() {
        for (const char* effect :
             {"'emitter', 'shape': 'box', 'area': [300, 300], 'rate': 600, 'size': 30, 'opacity': 0.3",
              "'fog', 'size': 30"}) {
            const Scene scene = sceneOf(QString("{'position': [128, 128], 'type': %1}").arg(effect));
            const auto seamOverInside = [&](bool tiles) {
                const QImage tile = pictureOf(scene, 0,
                                              {.transparent = true,
                                               .alpha = Options::Alpha::Premultiplied,
                                               .tile = tiles,
                                               .hasRegion = true,
                                               .regionPosition = {30, 60},
                                               .regionSize = {100, 80}});
                double inside = 0;
                for (int i = 1; i < 80; ++i)
                    inside = std::max({inside, meanDifference(tile.copy(i, 0, 1, 80), tile.copy(i - 1, 0, 1, 80)),
                                       meanDifference(tile.copy(0, i, 100, 1), tile.copy(0, i - 1, 100, 1))});
                return std::max(meanDifference(tile.copy(0, 0, 1, 80), tile.copy(99, 0, 1, 80)),
                                meanDifference(tile.copy(0, 0, 100, 1), tile.copy(0, 79, 100, 1))) /
                       inside;
            };
            QVERIFY(seamOverInside(true) <= 1.25);
            QVERIFY(seamOverInside(false) > 2);
        }
    }

    void whiteAtHalfAlphaIsStraight() {
        const Scene scene = sceneOf("{'type': 'emitter', 'id': 'e', 'position': [48, 48], 'rate': 0, 'burst': 1, "
                                    "'texture': 'square', 'opacity': 0.5}",
                                    small);
        exportTo(path("a.png"), scene, {.objects = {Id("e")}, .frames = 1});
        const QImage image(path("a.png"));
        QCOMPARE(pixelAt(image, 48, 48), Color::rgb(0xffffff, 128));
        QCOMPARE(pixelAt(image, 52, 48), Color::rgb(0xffffff, 0)); // No dark fringe.
        exportTo(path("a.png"), scene, {.objects = {Id("e")}, .alpha = Options::Alpha::Premultiplied, .frames = 1});
        QCOMPARE(pixelAt(QImage(path("a.png")), 48, 48), Color::rgb(0x808080, 128));
    }

    void premultipliedFramesAreWhatTheSceneShowsOverAnyBackdrop() {
        // Few, because drawing straight onto 8 bits rounds once for each.
        const QString few = "{'type': 'emitter', 'position': [48, 60], 'rate': 1, 'life': 1, 'size': 60, 'opacity': "
                            "0.5, 'tint': '#4060a0'}, {'type': 'emitter', 'position': [40, 60], 'rate': 1, 'life': 1, "
                            "'size': 50, 'blend': 'additive', 'tint': '#804010'}";
        const QImage frame =
            pictureOf(sceneOf(few, small), 0, {.transparent = true, .alpha = Options::Alpha::Premultiplied});
        const CurrentContext current(openGl());
        for (const Color backdrop : {Color(), Color::rgb(0x808080), Color::rgb(0xffffff)}) {
            const QImage direct = Studio().draw(evaluate(sceneOf(few, small)), LightGrid::over({{}, {96, 96}}, 1),
                                                frame.rect(), {.lit = false, .floor = backdrop}, Progress());
            QVERIFY(largestDifference(laidOver(frame, true, backdrop), direct) <= 2);
        }
    }

    void lightAddsUpUnclippedAndWithNoAlpha() {
        const QString square = "{'type': 'emitter', 'position': [48, 48], 'rate': 0, 'texture': 'square', ";
        const QString glow = square + "'burst': 3, 'tint': '#800000', 'blend': 'additive'},";
        const Options options{.transparent = true, .alpha = Options::Alpha::Premultiplied};
        QCOMPARE(pixelAt(pictureOf(sceneOf(glow, small), 0, options), 48, 48), Color::rgb(0xff0000, 0));
        QCOMPARE(pixelAt(pictureOf(sceneOf(glow + square + "'burst': 1, 'tint': '#000000', 'opacity': 0.5}", small), 0,
                                   options),
                         48, 48),
                 Color::rgb(0xbf0000, 128));
        QCOMPARE(pixelAt(pictureOf(sceneOf(square + "'burst': 1, 'tint': '#804000', 'blend': 'additive'}", small), 0,
                                   {.transparent = true}),
                         48, 48),
                 Color::rgb(0xff8000, 128));
    }

    void whatNeedsABackdropIsLeftOutAndNamed() {
        QStringList notes;
        const QImage frame =
            framesOf(sceneOf("{'type': 'water', 'amplitude': 0, 'color': '#ff0000'}, {'type': 'silhouette'}", small),
                     {.transparent = true, .frames = 1, .loop = false}, &notes)[0];
        QCOMPARE(pixelAt(frame, 9, 9), Color::rgb(0xff0000, 191));
        QCOMPARE(notes.filter("left out on transparency").size(), 2);
    }

    void aSheetSaysWhereItsFramesAre() {
        const Scene scene = sceneOf(fire + smoke, small);
        const Options whole{.objects = {Id("e")}, .frames = 11, .scale = 2};
        Options packed = whole;
        packed.trim = true;
        packed.padding = 3;
        packed.extrude = 2;
        packed.page = 200;
        const FlipbookResult result = exportTo(path("fire.png"), scene, packed);
        const std::vector<QImage> frames = framesOf(scene, whole);
        QVERIFY(result.files.size() >= 4);
        int index = 0;
        double milliseconds = 0;
        for (int page = 0; page < result.files.size() / 2; ++page) {
            const QJsonValue sheet = json(QString("fire_%1.json").arg(page));
            const QImage image(path(sheet["meta"]["image"].toString()));
            QVERIFY(image.width() <= 200 && image.height() <= 200 &&
                    image.size() == rectOf(sheet["meta"]["size"]).size());
            QCOMPARE(rectOf(sheet["meta"]["slices"][0]["keys"][0]["pivot"]).topLeft(), QPoint(80, 140));
            for (; sheet["frames"][QString("fire %1").arg(index)].isObject(); ++index) {
                const QJsonValue entry = sheet["frames"][QString("fire %1").arg(index)];
                const QRect place = rectOf(entry["frame"]);
                const QRect source = rectOf(entry["spriteSourceSize"]);
                QCOMPARE(source.topLeft() + result.pivot, QPoint(80, 140));
                QVERIFY(source.contains(boundsOfVisible(frames[index], false)) && source.width() < 100);
                QVERIFY(largestDifference(
                            laidOver(image.copy(place).convertToFormat(QImage::Format_RGBA8888), false, Color()),
                            laidOver(frames[index].copy(source), false, Color())) <= 1);
                QCOMPARE(largestDifference(image.copy(place.x() - 2, place.y(), 1, place.height()),
                                           image.copy(place.x(), place.y(), 1, place.height())),
                         0);
                QCOMPARE(place.x() % (place.width() + 7), 2);
                milliseconds += entry["duration"].toDouble();
            }
        }
        QCOMPARE(std::pair(index, milliseconds), std::pair(11, 367.0));
    }

    void stripsAndNumberedFilesHoldTheSameFrames() {
        const Scene scene = sceneOf(fire, small);
        const std::vector<QImage> frames = framesOf(scene, {.frames = 3});
        exportTo(path("a_strip9.png"), scene, {.layout = Options::Layout::Strip, .frames = 3});
        exportTo(path("b.png"), scene, {.layout = Options::Layout::Numbered, .frames = 3});
        QCOMPARE(files(), (QStringList{"a_strip3.png", "b_0000.png", "b_0001.png", "b_0002.png"}));
        QCOMPARE(largestDifference(QImage(path("a_strip3.png")).copy(192, 0, 96, 96), frames[2]), 0);
        QCOMPARE(largestDifference(QImage(path("b_0001.png")), frames[1]), 0);
        QVERIFY(exportTo(path("b.png"), scene, {.layout = Options::Layout::Numbered, .frames = 2})
                    .warnings.back()
                    .message.startsWith("b_0002.png is not part"));
    }

    void aGifPlaysInStep() {
        const Scene scene = sceneOf(fire + smoke, small);
        for (const bool transparent : {false, true}) {
            const Options options{.layout = Options::Layout::Gif, .transparent = transparent, .frames = 30};
            exportTo(path("a.gif"), scene, options);
            QImageReader reader(path("a.gif"));
            QCOMPARE(std::pair(reader.imageCount(), reader.loopCount()), std::pair(30, -1));
            int milliseconds = 0;
            for (const QImage& frame : framesOf(scene, options)) {
                const QImage shown = reader.read().convertToFormat(QImage::Format_RGBA8888);
                milliseconds += reader.nextImageDelay();
                const auto blurred = [](const QImage& image) {
                    return laidOver(image, false, Color::rgb(0x808080))
                        .scaled(24, 24, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
                };
                QVERIFY(largestDifference(blurred(shown), blurred(frame)) <= (transparent ? 24 : 4));
            }
            QCOMPARE(milliseconds, 1000);
        }
    }

    void theThreadsChangeNoByte() {
        const Scene scene = loadScene(":/examples/storm_at_sea/storm_at_sea.gloam", allKinds());
        for (const int threads : {1, 5})
            withThreads(threads, [&] { exportTo(path(QString("%1.png").arg(threads)), scene, {.frames = 4}); });
        QVERIFY(readFile(path("1.png")) == readFile(path("5.png")));
    }

    void aFailureLeavesEveryFileAsItWas() {
        const Scene scene = sceneOf(fire, small);
        writeFile(path("hero.json"), "{\"frames\": []}");
        writeFile(path("hero.png"), "art");
        QVERIFY(errorOf([&] {
                    exportTo(path("hero.png"), scene, {});
                }).endsWith("hero.json: cannot be written: it is another program's file"));
        QVERIFY(errorOf([&] {
                    exportTo(path("a.png"), scene, {.layout = Options::Layout::Strip, .frames = 1000});
                }).contains("past the limit of 65536 px"));
        QVERIFY(errorOf([&] { exportTo(path("a.png"), scene, {.objects = {Id("nobody")}}); }).contains("nobody"));
        const Scene late = sceneOf("{'type': 'emitter', 'sprite': 'gone.png', 'first_frame': 2}", small);
        QVERIFY(errorOf([&] {
                    exportTo(path("hero.png"), late, {.layout = Options::Layout::Numbered, .frames = 5});
                }).contains("gone.png is missing"));
        QCOMPARE(files(), (QStringList{"hero.json", "hero.png"}));
        QCOMPARE(readFile(path("hero.png")), "art");
    }
};

int main(int argc, char** argv) {
    return runHeadless<FlipbookTest>(argc, argv);
}
#include "flipbook_test.moc"

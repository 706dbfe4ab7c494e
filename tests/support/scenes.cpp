#include "tests/support/scenes.h"

#include "effects/core/error.h"
#include "effects/document/edits.h"
#include "effects/scene/scene_file.h"

#include <QProcess>
#include <QTemporaryDir>

namespace gloam::test {
namespace {

std::pair<int, int> rangeOfRed(const QImage& image, const QRect& area) {
    std::pair range(255, 0);
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            range = {std::min(range.first, qRed(image.pixel(x, y))), std::max(range.second, qRed(image.pixel(x, y)))};
    return range;
}

} // namespace

QByteArray sceneJson(const QString& objects, const QString& settings) {
    return QString("{'format': 'gloam', 'version': 1, %1, 'objects': [%2]}")
        .arg(settings, objects)
        .replace('\'', '"')
        .toUtf8();
}

Scene sceneOf(const QString& objects, const QString& settings, const QString& folder) {
    return readScene(sceneJson(objects, settings), allKinds(), "test.gloam", folder);
}

QString box(double x, double y, double width, double height, const QString& more) {
    return QString(
               "{'type': 'polygon_caster', 'position': [%1, %2], 'points': [[0, 0], [%3, 0], [%3, %4], [0, %4]]%5},")
        .arg(toText(x), toText(y), toText(width), toText(height), more);
}

QString flatLight(double x, double y, double sourceRadius, double radius) {
    return QString("{'type': 'point_light', 'position': [%1, %2], 'source_radius': %3, 'radius': %4, 'falloff': "
                   "'constant'},")
        .arg(toText(x), toText(y), toText(sourceRadius), toText(radius));
}

QByteArray generatedScene(const QString& size, int seed, bool hard) {
    QStringList arguments{GLOAM_SOURCE_DIR "/tests/bench/make_scene.py", size, "--seed", QString::number(seed)};
    if (hard)
        arguments.push_back("--hard");
    QProcess python;
    python.start(GLOAM_PYTHON, arguments);
    python.waitForFinished();
    return python.readAllStandardOutput();
}

QImage baked(const Scene& scene) {
    const QTemporaryDir folder;
    return QImage(bakeTo(folder.filePath("light.png"), scene).mainFile);
}

BakeResult bakeTo(const QString& path, const Scene& scene) {
    Progress progress;
    return bake({scene, "test.gloam", path, progress});
}

Scene withSetting(const Scene& scene, std::string_view key, const Value& value) {
    return withField(scene, {Id()}, key, [&](const Value&) { return value; });
}

double linearAt(const QImage& lightmap, int x, int y) {
    return toLinear(Color::rgb(lightmap.pixel(x, y)))[0];
}

int largestDifference(const QImage& a, const QImage& b) {
    if (a.size() != b.size() || a.isNull())
        return 256;
    const QImage first = a.convertToFormat(QImage::Format_RGBA8888);
    const QImage second = b.convertToFormat(QImage::Format_RGBA8888);
    int largest = 0;
    for (qsizetype i = 0; i < first.sizeInBytes(); ++i)
        largest = std::max(largest, std::abs(first.constBits()[i] - second.constBits()[i]));
    return largest;
}

QImage multiplied(const QImage& art, const QImage& light) {
    QImage result = art.convertToFormat(QImage::Format_RGB888);
    const QImage factors = light.convertToFormat(QImage::Format_RGB888);
    for (qsizetype i = 0; i < std::min(result.sizeInBytes(), factors.sizeInBytes()); ++i)
        result.bits()[i] = uchar(std::lround(result.bits()[i] * factors.constBits()[i] / 255.0));
    return result;
}

int brightest(const QImage& image, const QRect& area) {
    return rangeOfRed(image, area).second;
}

int darkest(const QImage& image, const QRect& area) {
    return rangeOfRed(image, area).first;
}

double toSrgb(double linear) {
    linear = std::min(linear, 1.0);
    return 255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055);
}

QString errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return messageOf(error);
    }
    return {};
}

QString corpusPath(const QString& relative) {
    return QFileInfo(GLOAM_SOURCE_DIR "/../shared/corpus/" + relative).canonicalFilePath();
}

} // namespace gloam::test

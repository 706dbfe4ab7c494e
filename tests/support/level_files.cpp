#include "tests/support/level_files.h"

#include "effects/core/error.h"
#include "effects/core/files.h"
#include "effects/levels/image_file.h"
#include "effects/levels/level_art.h"

#include <QDirIterator>
#include <QPainter>

namespace gloam::test {

QImage testSheet() {
    QImage sheet = clearImage({64, 64});
    for (int y = 0; y < 64; ++y)
        for (int x = 0; x < 64; ++x)
            if (y < 48 || y % 16 >= 8 || x % 16 >= 8)
                sheet.setPixel(x, y, qRgb(x % 16 * 16, y % 16 * 16, (x / 16 + y / 16 * 4) * 16));
    return sheet;
}

QImage sheetTile(int index) {
    return testSheet().copy(index % 4 * 16, index / 4 * 16, 16, 16);
}

LevelFolder::LevelFolder() {
    testSheet().save(path("sheet.png"));
}

QString LevelFolder::write(const QString& name, const QString& text) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFile(path(name), QString(text).replace('\'', '"').toUtf8());
    return path(name);
}

std::shared_ptr<const Level> LevelFolder::read(const QString& name, const QString& text) const {
    return readLevel(write(name, text));
}

QString LevelFolder::tmx(int width, int height, const QString& layers, const QString& more, const QString& inTileset) {
    QString attributes = more;
    for (const QString usual : {"orientation='orthogonal'", "tilewidth='16'", "tileheight='16'"})
        if (!more.contains(usual.section('=', 0, 0)))
            attributes += ' ' + usual;
    return QString("<?xml version='1.0' encoding='UTF-8'?>\n<map version='1.8' width='%1' height='%2' %3>\n"
                   "<tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16' tilecount='16' columns='4'>\n"
                   "<image source='sheet.png' width='64' height='64'/>%4</tileset>\n%5\n</map>\n")
        .arg(QString::number(width), QString::number(height), attributes, inTileset, layers);
}

QString LevelFolder::csvLayer(const QString& name, int width, const std::vector<std::uint32_t>& gids,
                              const QString& more) {
    QStringList numbers;
    for (const std::uint32_t gid : gids)
        numbers.append(QString::number(gid));
    return QString("<layer name='%1' width='%2' height='%3' %4><data encoding='csv'>\n%5\n</data></layer>\n")
        .arg(name, QString::number(width), QString::number(int(gids.size()) / width), more, numbers.join(','));
}

QImage artOf(const std::shared_ptr<const Level>& level, const Rect& area, int reduction) {
    QImage image = clearImage({int(area.size().x) / reduction, int(area.size().y) / reduction});
    QPainter painter(&image);
    for (const Picture& piece : LevelArt(level).picturesIn(area, 1.0 / reduction)) {
        painter.setTransform(
            toQTransform(Affine::scaling(1.0 / reduction) * Affine::translation(-area.min) * piece.transform));
        painter.drawImage(0, 0, piece.image);
    }
    return image;
}

QImage artOf(const std::shared_ptr<const Level>& level) {
    return artOf(level, level->bounds);
}

int pixelsApart(const QImage& a, const QImage& b, int tolerance) {
    if (a.size() != b.size())
        return std::max(a.width() * a.height(), b.width() * b.height());
    const QImage first = a.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage second = b.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    int count = 0;
    for (int y = 0; y < first.height(); ++y)
        for (size_t x = 0; const QRgb pixel : rowOf(first, y)) {
            const QRgb other = rowOf(second, y)[x++];
            const auto differs = [&](int (*channel)(QRgb)) {
                return std::abs(channel(pixel) - channel(other)) > tolerance;
            };
            count += differs(qRed) || differs(qGreen) || differs(qBlue) || differs(qAlpha) ? 1 : 0;
        }
    return count;
}

QString refusalOf(const QString& path, const QString& name) {
    try {
        readLevel(path, name);
    } catch (const Error& error) {
        return messageOf(error);
    }
    return {};
}

double areaOf(const std::vector<Shape>& shapes) {
    double area = 0;
    for (const Shape& shape : shapes)
        for (const Ring& ring : shape)
            area += signedArea(ring);
    return area;
}

bool anyContains(const std::vector<Shape>& shapes, Vec2 point) {
    return std::ranges::any_of(shapes, [&](const Shape& shape) { return contains(shape, point); });
}

QString levelCorpus() {
    return QFileInfo(GLOAM_SOURCE_DIR "/../shared/corpus").canonicalFilePath();
}

QStringList filesUnder(const QString& folder, const QStringList& patterns) {
    QStringList paths;
    for (QDirIterator files(folder, patterns, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths.append(files.next());
    paths.sort();
    return paths;
}

} // namespace gloam::test

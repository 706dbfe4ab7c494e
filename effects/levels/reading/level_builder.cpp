#include "effects/levels/reading/level_builder.h"

#include "effects/core/files.h"
#include "effects/core/limits.h"
#include "effects/geometry/clipping.h"
#include "effects/levels/image_file.h"

#include <QDir>

namespace gloam {

QString pathBeside(const QString& file, const QString& relative) {
    return QDir::cleanPath(QFileInfo(file).dir().absoluteFilePath(QString(relative).replace('\\', '/')));
}

void failIn(const QString& file, const QString& cause) {
    throw Error(displayPath(file) + ": " + cause);
}

LevelBuilder::LevelBuilder(const QString& path, QString wantedName, const Progress& progress)
    : path_(QDir::cleanPath(QFileInfo(path).absoluteFilePath())),
      wantedName_(std::move(wantedName)),
      progress_(progress) {
    level.name = QFileInfo(path).completeBaseName();
}

qsizetype LevelBuilder::choose(const QStringList& names) {
    if (names.isEmpty())
        fail(Text::tr("holds no levels"));
    const qsizetype chosen = wantedName_.isEmpty() ? 0 : names.indexOf(wantedName_);
    if (chosen < 0)
        fail(Text::tr("has no level named \"%1\"; it has %2").arg(wantedName_, names.join(", ")));
    level.name = names[chosen];
    return chosen;
}

void LevelBuilder::note(const QString& file) {
    throwIfCancelled();
    files_.insert(file);
}

QByteArray LevelBuilder::read(const QString& file) {
    note(file);
    return readFile(file);
}

Json LevelBuilder::readJson(const QString& file) {
    auto found = documents_.find(file);
    if (found == documents_.end())
        found = documents_.try_emplace(file, read(file), displayPath(file)).first;
    return found->second.root().object();
}

void LevelBuilder::require(const QString& file, const QString& what, const QString& user) {
    if (!QFileInfo(file).isFile())
        failIn(user, Text::tr("the %1 %2 is missing").arg(what, displayPath(file)));
}

QImage LevelBuilder::image(const QString& file, const QString& user) {
    QImage& image = images_[file];
    if (!image.isNull())
        return image;
    note(file);
    try {
        image = readImage(file);
    } catch (const Error& cause) {
        failIn(user, messageOf(cause));
    }
    countPixels({double(image.width()), double(image.height())});
    return image;
}

QImage LevelBuilder::cut(const QImage& image, const QRect& part) {
    if (part.isEmpty() || image.isNull())
        return {};
    if (part == image.rect())
        return image;
    QImage& piece = cuts_[{image.cacheKey(), part.x(), part.y(), part.width(), part.height()}];
    if (piece.isNull()) {
        countPixels({double(part.width()), double(part.height())});
        piece = image.copy(part);
    }
    return piece;
}

QImage LevelBuilder::newImage(Vec2 size) {
    size = {std::max(1.0, std::round(size.x)), std::max(1.0, std::round(size.y))};
    countPixels(size);
    return clearImage({int(size.x), int(size.y)});
}

void LevelBuilder::countPixels(Vec2 size) {
    constexpr double pixelsPerMegabyte = 1 << 18;
    pixels_ += size.x * size.y;
    if (!(size.x * size.y <= limits::imageMegabytes * pixelsPerMegabyte))
        fail(Text::tr("a picture would take more than the limit of %1 MB").arg(limits::imageMegabytes));
    if (pixels_ > limits::levelImageMegabytes * pixelsPerMegabyte)
        fail(Text::tr("its pictures would take more than the limit of %1 MB").arg(limits::levelImageMegabytes));
}

void LevelBuilder::countCells(double count) {
    throwIfCancelled();
    cells_ += count;
    if (!(cells_ <= limits::levelCells))
        fail(Text::tr("its layers have more cells than the limit of %1").arg(limits::levelCells));
}

void LevelBuilder::setBounds(const Rect& bounds) {
    level.bounds = {{std::floor(bounds.min.x), std::floor(bounds.min.y)},
                    {std::ceil(bounds.max.x), std::ceil(bounds.max.y)}};
    const Vec2 size = level.bounds.size();
    if (size.x <= 0 || size.y <= 0)
        fail(Text::tr("the level is empty: it has no width or no height"));
    if (level.bounds.longestSide() > limits::side)
        fail(Text::tr("the level is %1 × %2 pixels, which is past the limit of %3 a side")
                 .arg(toText(size.x), toText(size.y), toText(limits::side)));
    if (!Rect::around({}, limits::coordinate).contains(level.bounds))
        fail(Text::tr("the level lies further out than the limit of %1 pixels").arg(toText(limits::coordinate)));
}

void LevelBuilder::checkReach(const Rect& bounds) const {
    if (!bounds.isEmpty() && !Rect::around({}, limits::levelNumber).contains(bounds))
        fail(Text::tr("something in it reaches further out than the limit of %1 pixels")
                 .arg(toText(limits::levelNumber)));
}

Shape LevelBuilder::solidOf(const Ring& points, bool isClosed) const {
    checkReach(boundsOf(points));
    if (points.size() < 2)
        return {};
    return isClosed ? filled(points) : thickened(points, 0.5);
}

void LevelBuilder::add(LevelThing thing) {
    throwIfCancelled();
    if (level.things.size() == limits::objects)
        fail(Text::tr("it has more objects than the limit of %1").arg(limits::objects));
    checkReach(Rect::around(thing.position, 0));
    checkReach(boundsOf(thing.outline));
    checkReach(boundsOf(thing.collision));
    if (const int uses = ++idUses_[thing.id]; uses > 1) // Merged and hand-written files repeat ids.
        thing.id += QString("~%1").arg(uses);
    level.things.push_back(std::move(thing));
}

void LevelBuilder::omit(const QString& sentence) {
    if (!level.omissions.contains(sentence))
        level.omissions.append(sentence);
}

std::shared_ptr<const Level> LevelBuilder::finish() {
    for (LevelLayer& layer : level.layers) {
        layer.indexRuns();
        for (const Rect& bounds : layer.runBounds)
            checkReach(bounds);
    }
    level.files = files_.values();
    level.files.sort();
    return std::make_shared<Level>(std::move(level));
}

} // namespace gloam

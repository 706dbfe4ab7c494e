#include "effects/levels/sprite_sheet.h"

#include "effects/core/error.h"
#include "effects/core/files.h"
#include "effects/core/limits.h"
#include "effects/levels/image_file.h"
#include "effects/levels/reading/json_fields.h"

#include <QDir>

#include <QRegularExpression>
#include <numeric>

namespace gloam {
namespace {

QRect rectOf(const Json& json) {
    return {wholeIn(json, "x"), wholeIn(json, "y"), wholeIn(json, "w"), wholeIn(json, "h")};
}

/// Aseprite may write the path that the image had on the artist's machine, or none.
QString imageOf(const Json& root, const QString& jsonPath) {
    const QDir folder = QFileInfo(jsonPath).dir();
    const std::optional<Json> meta = memberOf(root.object(), "meta");
    const QString stated = meta ? textIn(*meta, "image").replace('\\', '/') : QString();
    const QString namesake = QFileInfo(jsonPath).completeBaseName() + ".png";
    for (const QString& name : {QFileInfo(stated).fileName(), stated, namesake})
        if (QFileInfo(folder, name).isFile())
            return QDir::cleanPath(folder.filePath(name));
    return QDir::cleanPath(folder.filePath(stated.isEmpty() ? namesake : stated));
}

/// In the file's order; but frames whose keys differ only by a number go by that, since tools sort keys as text.
std::vector<Json> inOrder(const Json& frames) {
    static const QRegularExpression numbered(R"(^(.*\D|)(\d{1,9})(\D*)$)");
    std::vector<std::pair<int, Json>> all;
    QSet<QString> stems;
    for (const Json frame : frames) {
        const QRegularExpressionMatch match = numbered.match(QString::fromUtf8(frame.key()));
        stems.insert(match.captured(1) + '#' + match.captured(3));
        all.emplace_back(match.captured(2).toInt(), frame);
    }
    if (stems.size() == 1)
        std::ranges::stable_sort(all, {}, &std::pair<int, Json>::first);
    std::vector<Json> ordered;
    std::ranges::transform(all, std::back_inserter(ordered), &std::pair<int, Json>::second);
    return ordered;
}

SpriteSheet::Animation animationOf(const Json& tag, int count) {
    const int from = wholeIn(tag, "from");
    const int to = wholeIn(tag, "to");
    if (from < 0 || to < from || to >= count)
        tag.fail(Text::tr("the tag runs from frame %1 to %2, but there are %3").arg(from).arg(to).arg(count));
    std::vector<int> frames(to - from + 1);
    std::iota(frames.begin(), frames.end(), from);
    const QString direction = textIn(tag, "direction");
    if (direction.endsWith("reverse"))
        std::ranges::reverse(frames);
    for (int back = to - from - 1; direction.startsWith("pingpong") && back > 0; --back)
        frames.push_back(frames[back]);
    return {textIn(tag, "name"), frames};
}

} // namespace

const SpriteSheet::Animation* SpriteSheet::animationFor(std::initializer_list<const char*> words) const {
    for (const Animation& animation : animations)
        if (std::ranges::any_of(words,
                                [&](const char* word) { return animation.name.contains(word, Qt::CaseInsensitive); }))
            return &animation;
    return nullptr;
}

int SpriteSheet::frameAt(const Animation& animation, qint64 millisecond) const {
    qint64 length = 0;
    for (const int frame : animation.frames)
        length += milliseconds[frame];
    millisecond %= length;
    return *std::ranges::find_if(animation.frames, [&](int frame) { return (millisecond -= milliseconds[frame]) < 0; });
}

bool isAsepritePath(const QString& path) {
    return path.endsWith(".json", Qt::CaseInsensitive);
}

QString sheetImageOf(const QString& jsonPath) {
    try {
        return imageOf(JsonDocument(readFile(jsonPath), {}).root(), jsonPath);
    } catch (const Error&) {
        return {};
    }
}

SpriteSheet readAseprite(const QString& jsonPath) {
    const JsonDocument document(readFile(jsonPath), displayPath(jsonPath));
    const Json root = document.root();
    const Json frames = root.object().require("frames");
    if (frames.begin() == frames.end())
        frames.fail(Text::tr("expected at least one frame"));
    const QImage image = readImage(imageOf(root, jsonPath));

    QSize cell(1, 1);
    for (const Json frame : frames)
        cell = cell.expandedTo(rectOf(memberOf(frame.object(), "sourceSize").value_or(frame.require("frame"))).size());
    const auto count = qint64(frames.size());
    if (4.0 * double(count) * cell.width() * cell.height() > double(qint64(limits::imageMegabytes) << 20))
        frames.fail(Text::tr("the frames would take more than the limit of %1 MB").arg(limits::imageMegabytes));

    SpriteSheet sheet{clearImage({int(count) * cell.width(), cell.height()})};
    for (const Json& frame : inOrder(frames)) {
        // A rotated frame lies a quarter turn clockwise.
        const bool isRotated = flagIn(frame, "rotated");
        const QRect stated = rectOf(frame.require("frame"));
        const QRect source = isRotated ? stated.transposed() : stated;
        if (!source.isEmpty() && !image.rect().contains(source))
            frame.require("frame").fail(
                Text::tr("the frame lies outside its image of %1 × %2 px").arg(image.width()).arg(image.height()));
        const std::optional<Json> trimmed = memberOf(frame, "spriteSourceSize");
        QImage whole = clearImage(cell);
        if (!source.isEmpty())
            blit(image.copy(source).transformed(QTransform().rotate(isRotated ? -90 : 0)), whole,
                 trimmed ? rectOf(*trimmed).topLeft() : QPoint());
        blit(whole, sheet.strip, {int(sheet.milliseconds.size()) * cell.width(), 0});
        sheet.milliseconds.push_back(std::max(1, int(numberIn(frame, "duration", 100))));
    }
    if (const std::optional<Json> meta = memberOf(root, "meta"))
        for (const Json& tag : listIn(*meta, "frameTags"))
            sheet.animations.push_back(animationOf(tag.object(), int(count)));
    return sheet;
}

} // namespace gloam

#include "effects/levels/read_level.h"

#include "effects/levels/gamemaker/room.h"
#include "effects/levels/godot/scene.h"
#include "effects/levels/ldtk/project.h"
#include "effects/levels/tiled/map.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gloam {
namespace {

struct Format {
    const char* suffix;
    void (*read)(LevelBuilder&);
    /// Only for files that hold several levels.
    QStringList (*names)(LevelBuilder&) = nullptr;
};

constexpr std::array formats{
    Format{"tmx", tiled::readMap},         Format{"tmj", tiled::readMap},
    Format{"json", tiled::readMap},        Format{"ldtk", ldtk::readFromProject, ldtk::levelNames},
    Format{"ldtkl", ldtk::readLevelFile},  Format{"yyp", gamemaker::readFromProject, gamemaker::roomNames},
    Format{"yy", gamemaker::readRoomFile}, Format{"tscn", godot::readScene},
};

const Format* findFormat(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto found = std::ranges::find_if(formats, [&](const Format& format) { return suffix == format.suffix; });
    return found == formats.end() ? nullptr : &*found;
}

const Format& formatOf(const LevelBuilder& builder) {
    const Format* format = findFormat(builder.path());
    if (!format)
        builder.fail(Text::tr("is not a Tiled map, an LDtk level, a GameMaker room or a Godot scene"));
    return *format;
}

bool looksLikeTiledJson(const QString& path) {
    constexpr qint64 sample = 1 << 16;
    static const QRegularExpression mark(R"re("type"\s*:\s*"map"|"nextobjectid"\s*:)re");
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    QByteArray ends = file.read(sample);
    if (file.size() > sample && file.seek(file.size() - sample))
        ends += file.read(sample);
    return mark.match(QString::fromLatin1(ends)).hasMatch();
}

} // namespace

bool isLevelFile(const QString& path) {
    return path.endsWith(".json", Qt::CaseInsensitive) ? looksLikeTiledJson(path) : findFormat(path) != nullptr;
}

QStringList levelNames(const QString& path) {
    const Progress unwatched;
    LevelBuilder builder(path, {}, unwatched);
    const Format& format = formatOf(builder);
    return format.names ? format.names(builder) : QStringList{builder.level.name};
}

std::shared_ptr<const Level> readLevel(const QString& path, const QString& name, const Progress& progress) {
    LevelBuilder builder(path, name, progress);
    formatOf(builder).read(builder);
    return builder.finish();
}

} // namespace gloam

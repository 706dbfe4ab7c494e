#include "app/command.h"
#include "app/console.h"
#include "effects/core/files.h"
#include "effects/import/linking.h"
#include "effects/import/rules.h"
#include "effects/levels/level_walls.h"
#include "effects/levels/read_level.h"
#include "effects/levels/tile_picking.h"
#include "effects/scene/scene_file.h"
#include <QDir>

namespace gloam {
namespace {

void list(const QStringList& names, const Level& level) {
    for (const QString& name : names)
        printLine(stdout, "level  " + name + (name == level.name ? Text::tr("  (listed below)") : QString()));
    const QStringList guess = guessWalls(level);
    for (const WallSource& source : wallSources(level))
        printLine(stdout, QString("walls  %1  (%2%3)")
                              .arg(source.key, QString::number(source.count),
                                   guess.contains(source.key) ? Text::tr(", the default") : QString()));
    for (const ThingSort& sort : sortsOfThings(level))
        printLine(stdout, QString("match  %1  (%2)").arg(sort.name, QString::number(sort.count)));
}

Records rulesOf(const QStringList& texts) {
    Records rules(LevelRule::type(), 0);
    for (const QString& text : texts) {
        if (!text.contains('='))
            throw UsageError(
                Text::tr("--rule takes a name and what it becomes, such as Lamp=torch, not \"%1\"").arg(text));
        rules.items.push_back(std::make_shared<LevelRule>(ruleOf(text.section('=', 0, 0), text.section('=', 1))));
    }
    return rules;
}

QStringList wallsGiven(const Arguments& arguments, const Level& level, const QString& path) {
    QStringList keys = arguments.values("walls");
    keys.removeAll("none");
    if (const QStringList missing = missingWallSources(level, keys); !missing.isEmpty())
        throw Error(
            Text::tr("%1: the level has no %2; --list shows what it has").arg(displayPath(path), missing.join(", ")));
    for (const auto& [option, pick] : {std::pair("wall-at", &tilesLike), std::pair("floor-at", &tilesUnlike)})
        for (const std::vector<double>& place : arguments.numberLists(option, 2, "40,24")) {
            if (tileAt(level, {place[0], place[1]}).isEmpty())
                throw Error(Text::tr("%1: there is no tile at %2,%3")
                                .arg(displayPath(path), toText(place[0]), toText(place[1])));
            keys += pick(level, {place[0], place[1]});
        }
    keys.removeDuplicates();
    return keys;
}

int run(Arguments& arguments) {
    const QString path = arguments.scenePath();
    const QString output = arguments.has("list") ? QString() : arguments.output({".gloam"});
    const Records rules = rulesOf(arguments.values("rule"));
    runWithProgress([&](Progress& progress) {
        const QStringList names = levelNames(path);
        const QString name = arguments.has("level") ? arguments.text("level")
                             : names.size() > 1     ? names.front()
                                                    : QString();
        const std::shared_ptr<const LevelSource> source =
            readSource(QDir(folderOf(path)).filePath(QFileInfo(path).fileName()), name, progress);
        if (arguments.has("list")) {
            list(names, source->level());
            return;
        }
        LinkedLevel level = importedLevel(source);
        if (arguments.has("walls") || arguments.has("wall-at") || arguments.has("floor-at"))
            level.walls = wallsGiven(arguments, source->level(), path);
        level.rules.items.insert(level.rules.items.begin(), rules.items.begin(),
                                 rules.items.end()); // The first match wins.
        const QByteArray bytes = writeScene(sceneOfLevel(level, progress), folderOf(output));
        if (QFileInfo(output).isFile() && !arguments.has("force") && readFile(output) != bytes)
            throw Error(
                Text::tr(
                    "%1: exists, and may hold work. A scene follows its level by itself; --force starts it afresh.")
                    .arg(displayPath(output)));
        writeFile(output, bytes);

        QStringList notes = source->level().omissions;
        if (names.size() > 1 && !arguments.has("level"))
            notes.prepend(Text::tr("It holds %1 levels, and this is %2. --level picks another, and --list names them.")
                              .arg(toText(double(names.size())), name));
        if (level.walls.isEmpty() && !arguments.has("walls"))
            notes.push_back(Text::tr("It does not say what its walls are, so there are none yet. See --floor-at and "
                                     "--walls, or click them in the editor."));
        for (const QString& note : notes)
            printLine(stderr, displayPath(path) + ": " + note);
    });
    return exitStatus::success;
}

} // namespace

Command importCommand() {
    return {
        .name = "import",
        .summary = Text::tr("Make a scene that is linked to a Tiled, LDtk, GameMaker or Godot level."),
        .options =
            {{{"o", "output"}, Text::tr("The scene to write."), "OUT.gloam"},
             {"level", Text::tr("Which level of a project. The default is the first."), "NAME"},
             {"walls", Text::tr("What blocks light, in place of the guess, or \"none\". Give it once for each."),
              "SOURCE"},
             {"wall-at", Text::tr("The tile here, and those that look like it, are walls."), "X,Y"},
             {"floor-at",
              Text::tr("The tile here, and those that look like it, are floor; all others on its layer are walls."),
              "X,Y"},
             {"rule",
              Text::tr(
                  "What objects of a name or class become: a preset, point_light, jump_pad, jump_marker, or nothing."),
              "MATCH=WHAT"},
             {"list", Text::tr("Only list its levels, its sources of walls and its objects.")},
             {"force", Text::tr("Replace a scene that is there.")}},
        .run = run,
        .operand = "LEVEL",
    };
}

} // namespace gloam

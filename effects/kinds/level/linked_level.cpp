#include "effects/kinds/level/linked_level.h"

#include "effects/core/files.h"
#include "effects/levels/level_walls.h"

namespace gloam {
namespace {

/// Neighbouring walls share a piece, so that a light need look only at those near it.
void addWalls(const LinkedLevel& object, FrameItem& item) {
    std::map<std::pair<int, int>, FrameItem> cells;
    for (const Shape& wall : *object.link->walls) {
        const Vec2 cell = boundsOf(wall).center() / wallPieceSide;
        object.material.addTo(cells[{int(std::floor(cell.y)), int(std::floor(cell.x))}],
                              transformed(wall, item.transform));
    }
    for (auto& [cell, piece] : cells) {
        piece.id = item.id;
        piece.ancestors = item.ancestors;
        piece.transform = item.transform;
        piece.order = item.order;
        piece.order << -Rect::infinity << double(item.pieces.size()); // Behind its children.
        piece.locked = true;
        item.pieces.push_back(std::move(piece));
    }
}

void addArt(const LinkedLevel& object, FrameItem& item) {
    const std::shared_ptr<const LevelArt> art = object.link->source->art;
    const Level& level = art->level();
    if (object.showsBackground && level.background.alpha > 0) {
        QImage pixel(1, 1, QImage::Format_ARGB32_Premultiplied);
        pixel.fill(QColor(level.background.red, level.background.green, level.background.blue, level.background.alpha));
        item.pictures.push_back(
            {.image = pixel,
             .transform = item.transform * Affine::placement(level.bounds.min, 0, level.bounds.size()),
             .isBackdrop = true});
    }
    item.mosaic = {item.transform.mapBounds(level.bounds),
                   [art, transform = item.transform](const Rect& area, double zoom) {
                       std::vector<Picture> pictures =
                           art->picturesIn(transform.inverted().mapBounds(area), zoom * transform.meanScale());
                       for (Picture& picture : pictures)
                           picture.transform = transform * picture.transform;
                       return pictures;
                   }};
}

bool never(const Record&) {
    return false;
}

} // namespace

const RecordType& LevelRule::type() {
    static const RecordType type = recordTypeOf<LevelRule>(
        [](size_t index) { return Text::tr("Rule %1").arg(index + 1); },
        {
            field(&LevelRule::match, "match", Text::tr("Match"),
                  Text::tr("The name or the class of the level's objects, in any case.")),
            field(&LevelRule::becomes, "becomes", Text::tr("Becomes"),
                  Text::tr("A built-in preset such as torch, or a kind such as jump_pad."),
                  {.shownIf = std::not_fn(whenSet(&LevelRule::preset))}),
            field(&LevelRule::preset, "preset", Text::tr("Preset"), Text::tr("The file of a preset of your own."),
                  {.shownIf = whenSet(&LevelRule::preset)}),
            field(&LevelRule::offset, "offset", Text::tr("Offset"), Text::tr("From the middle of each object."),
                  {.unit = Unit::Pixels}),
        });
    return type;
}

const RecordType& LevelOverride::type() {
    static const RecordType type = [] {
        RecordType made = recordTypeOf<LevelOverride>(
            [](size_t index) { return Text::tr("Change %1").arg(index + 1); },
            {
                field(&LevelOverride::object, "object", Text::tr("Object"), Text::tr("Its id, after the level's.")),
                field(&LevelOverride::removed, "removed", Text::tr("Removed"), Text::tr("The user has deleted it.")),
                field(&LevelOverride::moved, "moved", Text::tr("Moved"), Text::tr("From where the level has it."),
                      {.unit = Unit::Pixels}),
            });
        made.takesAnyKey = true;
        return made;
    }();
    return type;
}

std::vector<Field> LinkedLevel::fields() {
    std::vector<Field> fields = withMaterial<LinkedLevel>({
        field(&LinkedLevel::file, "file", Text::tr("File"), Text::tr("The level's. Gloam only reads it."),
              {.shownIf = never}),
        field(&LinkedLevel::level, "level", Text::tr("Level"), Text::tr("Which one, if the file holds several."),
              {.shownIf = never}),
        field(&LinkedLevel::walls, "walls", Text::tr("Walls and objects"),
              Text::tr("What in the level blocks light, and what its objects become.")),
        field(&LinkedLevel::showsArt, "art", Text::tr("Art"), Text::tr("Draw the level's own pictures.")),
        field(&LinkedLevel::showsBackground, "background", Text::tr("Background"),
              Text::tr("Draw its background colour behind them.")),
    });
    std::erase_if(fields, [](const Field& field) { return field.key == "live"; });
    fields.insert(
        fields.end(),
        {
            field(&LinkedLevel::rules, "rules", Text::tr("Rules"), Text::tr("What its objects become."),
                  {.min = 0, .max = 10'000, .heading = Text::tr("Rules")}),
            field(&LinkedLevel::lastOrigin, "last_origin", Text::tr("Last origin"),
                  Text::tr("The level's corner when it was last read."), {.keyable = false, .shownIf = never}),
            field(&LinkedLevel::lastSize, "last_size", Text::tr("Last size"), Text::tr("Its size then."),
                  {.keyable = false, .shownIf = never}),
            field(&LinkedLevel::overrides, "overrides", Text::tr("Changes"),
                  Text::tr("To the objects that its rules derive."),
                  {.min = 0, .max = limits::objects, .shownIf = never}),
        });
    return fields;
}

void LinkedLevel::evaluate(const EvaluationContext& context, FrameItem& item) const {
    item.locked = true; // It is under every click.
    if (!link || !link->error.isEmpty())
        item.problems.push_back({Problem::Severity::Error, id,
                                 link ? link->error : Text::tr("it has not been read yet"),
                                 QFileInfo::exists(file.path) ? QString() : file.path});
    if (!link || !link->source)
        return;
    for (const QString& key : link->missingWalls)
        item.problems.push_back({.object = id, .message = Text::tr("the level has no %1 to make walls of").arg(key)});
    addWalls(*this, item);
    if (showsArt && context.wantsPictures)
        addArt(*this, item);
}

QStringList LinkedLevel::linkedFiles() const {
    return link && link->source ? link->source->files.paths() + link->presetFiles.paths() : QStringList();
}

const Kind& levelKind() {
    static const KindOf<LinkedLevel> kind({
        .key = "level",
        .label = Text::tr("Linked level"),
        .tip = Text::tr("A Tiled map, an LDtk level, a GameMaker room or a Godot scene."),
        .family = Family::Caster,
        .hasTool = false,
    });
    return kind;
}

} // namespace gloam

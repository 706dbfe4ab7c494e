#include "effects/levels/ldtk/definitions.h"

namespace gloam::ldtk {

Color colorIn(const Json& object, std::string_view key) {
    const Json text = object.require(key);
    const std::optional<Color> color = parseColor(text.string());
    if (!color)
        text.fail(Text::tr("expected a colour"));
    return *color;
}

Vec2 pairIn(const Json& object, std::string_view key) {
    const Json pair = object.require(key).array();
    if (pair.size() != 2)
        pair.fail(Text::tr("expected two numbers"));
    return {saneNumber(*pair.begin()), saneNumber(*++pair.begin())};
}

Definitions::Definitions(LevelBuilder& builder, const QString& projectFile)
    : builder_(builder), projectFile_(projectFile) {
    const Json all = builder.readJson(projectFile).require("defs");
    for (const char* list : {"layers", "entities", "tilesets"})
        for (const Json& definition : listIn(all, list))
            byUid_.emplace(wholeIn(definition, "uid"), definition);
}

Json Definitions::find(const Json& uid) const {
    const auto found = byUid_.find(int(saneNumber(uid)));
    if (found == byUid_.end())
        uid.fail(Text::tr("the project defines no layer, entity or tileset with this uid"));
    return found->second;
}

QImage Definitions::image(const QString& relativePath) const {
    return builder_.image(pathBeside(projectFile_, relativePath), projectFile_);
}

QImage Definitions::sheetOf(const Json& tileset) const {
    const QString path = textIn(tileset, "relPath");
    if (path.isEmpty())
        builder_.omit(Text::tr("LDtk's built-in icons are not shown."));
    else if (path.endsWith(".aseprite", Qt::CaseInsensitive) || path.endsWith(".ase", Qt::CaseInsensitive))
        builder_.omit(Text::tr("The tileset %1 is not shown, since it is an Aseprite file; use a PNG.").arg(path));
    else
        return image(path);
    return {};
}

QImage Definitions::pictureOf(const Json& tileRect) const {
    return builder_.cut(
        sheetOf(find(tileRect.require("tilesetUid"))),
        {wholeIn(tileRect, "x"), wholeIn(tileRect, "y"), wholeIn(tileRect, "w"), wholeIn(tileRect, "h")});
}

} // namespace gloam::ldtk

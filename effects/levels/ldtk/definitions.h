#pragma once

#include "effects/levels/reading/json_fields.h"

namespace gloam::ldtk {

Color colorIn(const Json& object, std::string_view key);
/// Of a member such as [16, 32].
Vec2 pairIn(const Json& object, std::string_view key);

/// What a project says of the layers, entities and tilesets that all its levels share.
class Definitions {
public:
    Definitions(LevelBuilder& builder, const QString& projectFile);

    /// By the uid that this value holds. Fails in that value's name.
    Json find(const Json& uid) const;
    QImage image(const QString& relativePath) const;
    /// Null for LDtk's own icons, which have no file, and for Aseprite files.
    QImage sheetOf(const Json& tileset) const;
    /// Of an object with a tileset's uid, x, y, w and h.
    QImage pictureOf(const Json& tileRect) const;

private:
    LevelBuilder& builder_;
    QString projectFile_;
    std::map<int, Json> byUid_;
};

} // namespace gloam::ldtk

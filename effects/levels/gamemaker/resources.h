#pragma once

#include "effects/levels/reading/json_fields.h"

namespace gloam::gamemaker {

/// From ABGR.
Color colorOf(const Json& item);

/// Of a room or a project. Refuses other resources, and the files of versions before 2.3.
Json readResource(LevelBuilder& builder, const QString& file, const QString& type);

/// The sprites, objects and tile sets that a room refers to.
class Resources {
public:
    struct Resource {
        QString file;
        Json json;
    };

    Resources(LevelBuilder& builder, QString roomFile) : builder_(builder), roomFile_(std::move(roomFile)) {}

    /// What a member such as "spriteId" refers to, unless it is null.
    std::optional<Resource> follow(const Json& owner, std::string_view key) const;

    QImage frameOf(const Resource& sprite, int index) const;
    /// The sprite as an instance or an asset shows it.
    Stamp stampOf(const Resource& sprite, const Json& item, int frame);

    /// By its own mark or its parents', or by the name of one of those.
    bool isSolid(Resource object) const;

private:
    LevelBuilder& builder_;
    QString roomFile_;
    std::map<std::tuple<qint64, double, double>, QImage> nineSliced_;
};

} // namespace gloam::gamemaker

#pragma once

#include "effects/levels/reading/level_builder.h"

namespace gloam::tiled {

/// A part of a Tiled file, in the terms of the XML format, whether the file is XML or JSON. The wrappers <data>,
/// <properties> and <animation> are merged into what holds them. Failures throw an Error that names the element.
struct Element {
    QString file;
    QString tag;
    std::vector<std::pair<QString, QString>> attributes;
    std::vector<Element> children;
    /// Tiles, either as text in the layer's encoding or as a list.
    QByteArray encodedTiles;
    std::vector<std::uint32_t> tiles;

    bool has(const char* name) const;
    QString text(const char* name) const;
    /// Safe to round to an int.
    double number(const char* name, double fallback = 0) const;
    int whole(const char* name, int fallback = 0) const { return int(number(name, fallback)); }
    Vec2 vector(const char* x, const char* y) const { return {number(x), number(y)}; }
    bool flag(const char* name, bool fallback = false) const;
    std::uint32_t gid() const;
    std::optional<Color> color(const char* name) const;
    /// Tiled has called it both "class" and "type".
    QString className() const { return has("class") ? text("class") : text("type"); }
    /// Whether a custom property says so, in one of the ways that game frameworks have it.
    bool isMarkedSolid() const;

    const Element* child(const char* childTag) const;
    [[noreturn]] void fail(const QString& cause) const;
};

/// The root of a map, a tileset or a template, which must have this tag.
Element readElement(LevelBuilder& builder, const QString& file, const char* tag);

} // namespace gloam::tiled

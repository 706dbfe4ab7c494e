#pragma once

#include "effects/core/color.h"
#include "effects/geometry/shape.h"

#include <QByteArray>

#include <map>
#include <memory>

namespace gloam::godot {

struct TextFile;

/// A value of Godot's text format. Numbers and booleans have one of `numbers`. Arrays have `items`, and dictionaries
/// their keys and values in turn. A call such as Vector2(1, 2) has its name as `text`, and its arguments in both lists.
struct Value {
    const TextFile* file = nullptr;
    int line = 0;
    QByteArray text;
    std::vector<double> numbers;
    std::vector<Value> items;

    /// Safe to round to an int.
    double number(size_t index = 0) const;
    Vec2 vector(size_t first = 0) const { return {number(first), number(first + 1)}; }
    /// Of a dictionary.
    const Value* find(QByteArrayView key) const;
    /// Throws an Error that names the file and the line.
    [[noreturn]] void fail(const QString& cause) const;
};

/// Godot writes only the properties that differ from their defaults.
struct Properties {
    std::map<QByteArray, std::shared_ptr<const Value>> values;

    /// Null also where it is written as null.
    const Value* find(const QByteArray& key) const;
    double number(const QByteArray& key, double fallback = 0) const;
    int whole(const QByteArray& key, int fallback = 0) const { return int(number(key, fallback)); }
    bool flag(const QByteArray& key, bool fallback = false) const { return number(key, fallback) != 0; }
    Vec2 vector(const QByteArray& key, Vec2 fallback = {}) const;
    Rect rect(const QByteArray& key) const;
    Color color(const QByteArray& key, Color fallback = Color::rgb(0xffffff)) const;
    Ring points(const QByteArray& key) const;
    QString text(const QByteArray& key) const;

    /// Those whose keys start with this, without it.
    Properties under(const QByteArray& prefix) const;
};

struct Section {
    QByteArray tag;
    Properties header;
    Properties properties;
};

/// A .tscn or .tres file, or project.godot.
struct TextFile {
    /// Throws Error.
    TextFile(const QByteArray& bytes, QString filePath);
    Q_DISABLE_COPY_MOVE(TextFile)

    QString path;
    std::vector<Section> sections;
    /// Indices of sections, by their tag and id.
    std::map<std::pair<QByteArray, QString>, size_t> resources;
};

} // namespace gloam::godot

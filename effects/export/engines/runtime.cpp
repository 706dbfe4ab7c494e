#include "effects/core/files.h"
#include "effects/export/engines/package.h"

namespace gloam {
namespace {

/// Every byte that could end the string, or be read as anything but itself, is escaped.
QByteArray luaString(std::string_view text) {
    QByteArray lua = "\"";
    for (const char letter : text)
        lua += letter == '"' || letter == '\\' || uchar(letter) < ' '
                   ? '\\' + QByteArray::number(uchar(letter)).rightJustified(3, '0')
                   : QByteArray(1, letter);
    return lua + '"';
}

QByteArray luaValue(const Json& json, int depth = 0) {
    switch (json.type()) {
    case JsonType::Null: return "nil";
    case JsonType::Boolean: return json.boolean() ? "true" : "false";
    case JsonType::Number: return toText(json.number()).toUtf8();
    case JsonType::String: return luaString(json.utf8());
    case JsonType::Array:
    case JsonType::Object: break;
    }
    const bool isObject = json.type() == JsonType::Object;
    QByteArrayList items;
    for (const Json item : json) // The keys are all Gloam's own words.
        items.push_back((isObject ? QByteArray::fromStdString(std::string(item.key())) + " = " : QByteArray()) +
                        luaValue(item, depth + 1));
    if (depth > 1 || items.isEmpty())
        return '{' + items.join(", ") + '}';
    const QByteArray indent = '\n' + QByteArray(2 * (depth + 1), ' ');
    if (depth == 0 || isObject || items.size() < 1000)
        return '{' + indent + items.join(',' + indent) + indent.chopped(2) + '}';
    // A function may have only 65,536 constants, so a long list is shared among several.
    QByteArrayList parts;
    for (qsizetype first = 0; first < items.size(); first += 100)
        parts.push_back("function() return {" + items.mid(first, 100).join(',' + indent) + "} end");
    return "gloam.joined{" + indent + parts.join(',' + indent) + '}';
}

class RuntimeWriter {
public:
    RuntimeWriter(Package& package, QString engine) : package_(package), engine_(std::move(engine)) {}

    /// One of the engine's files, with the scene's name filled in. The stem has no character that code could read.
    QByteArray text(const QString& name) const {
        return readFile(":/engines/" + engine_ + '/' + name).replace("@SCENE@", package_.stem.toUtf8());
    }
    QString write(const QString& name, const QByteArray& bytes) const {
        writeFile(package_.folder.add(name), bytes);
        return name;
    }
    void copy(const QStringList& names) const {
        for (const QString& name : names)
            write(name, text(name));
    }
    /// These are for the user to change, so theirs stay.
    void copyDemo(const QStringList& names) const {
        for (const QString& name : package_.options().withArt ? names : QStringList())
            if (package_.folder.mayWrite(name))
                write(name, text(name));
            else
                package_.note({}, Text::tr("the folder has a %1 of its own, so the demo's is left out").arg(name));
    }

private:
    Package& package_;
    QString engine_;
};

QString addLove(Package& package, const Json& manifest) {
    const RuntimeWriter files(package, "love");
    files.copy({"gloam_scene.lua", "gloam_light.lua", "gloam_jumps.lua", "gloam_shapes.lua", "gloam_effects.lua"});
    files.copyDemo({"main.lua"});
    return files.write(package.stem + ".lua", files.text("scene.lua").replace("@DATA@", luaValue(manifest)));
}

/// Godot skips a folder of a project that has a project file of its own.
bool isInGodotProject(const QString& folder) {
    for (QDir above(QFileInfo(folder).absoluteFilePath()); above.cdUp();)
        if (above.exists("project.godot"))
            return true;
    return false;
}

QString addGodot(Package& package, const Json& manifest) {
    const RuntimeWriter files(package, "godot");
    files.copy({"gloam_scene.gd", "gloam_light.gd", "gloam_live.gd", "gloam_jumps.gd", "gloam_shapes.gd",
                "gloam_effects.gd", "gloam_light.gdshader", "gloam_silhouette.gdshader"});
    files.copyDemo({"gloam_demo.gd", "gloam_demo.tscn"});
    if (!isInGodotProject(package.job.outputPath))
        files.copyDemo({"project.godot"});
    // By default Godot recolours clear pixels, and those are where a premultiplied sheet keeps its glow. It fills the
    // rest of these files in, after which they are its own.
    for (const Json flipbook : manifest.require("flipbooks"))
        for (const Json page : flipbook.require("pages"))
            if (const QString name = page.string() + ".import"; package.folder.mayWrite(name))
                files.write(name, files.text("sheet.import"));
    return files.write(package.stem + ".tscn", files.text("scene.tscn"));
}

QString addGameMaker(Package& package) {
    const RuntimeWriter files(package, "gamemaker");
    QByteArrayList script;
    for (const QString part : {"scene", "light", "jumps", "shapes", "effects"})
        script.push_back(files.text("gloam_" + part + ".gml"));
    files.write("gloam.gml", script.join('\n'));
    files.copy({"gloam_shader.fsh"});
    if (package.options().withArt)
        package.note({}, Text::tr("the art is there, but no demo project: only GameMaker can make one"));
    return package.stem + ".json";
}

} // namespace

QString addRuntime(Package& package) {
    JsonWriter closed = package.json;
    closed.end();
    const JsonDocument manifest(QByteArray::fromStdString(closed.text()), package.stem);
    switch (package.options().engine) {
    case ExportOptions::Engine::Godot: return addGodot(package, manifest.root());
    case ExportOptions::Engine::GameMaker: return addGameMaker(package);
    case ExportOptions::Engine::Love: return addLove(package, manifest.root());
    case ExportOptions::Engine::Json: break;
    }
    return package.stem + ".json";
}

} // namespace gloam

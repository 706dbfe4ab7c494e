#include "effects/core/error.h"
#include "effects/core/files.h"
#include "effects/scene/record_json.h"
#include "effects/scene/scene_file.h"
#include "effects/scene/unknown_object.h"

#include <QDir>
#include <QFileInfo>

namespace gloam {
namespace {

void checkHeader(const Json& root) {
    const std::optional<Json> format = root.type() == JsonType::Object ? root.find("format") : std::nullopt;
    if (!format || format->type() != JsonType::String || format->utf8() != "gloam")
        format.value_or(root).fail(Text::tr("this is not a Gloam scene, which has \"format\": \"gloam\""));

    const std::optional<Json> version = root.find("version");
    if (version && version->number() > formatVersion)
        version->fail(Text::tr("format version %1 is newer than the %2 that this Gloam reads; update Gloam")
                          .arg(version->number())
                          .arg(formatVersion));
    if (version && version->number() != formatVersion)
        version->fail(Text::tr("there is no format version %1").arg(version->number()));
}

Id readId(const Json& json, std::string_view key) {
    const std::optional<Json> member = json.find(key);
    return member && member->type() != JsonType::Null ? Id(member->string()) : Id();
}

std::shared_ptr<Object> readObject(const Json& json, Kinds kinds, const QString& folder) {
    const std::string_view type = json.require("type").utf8();
    const auto kind = std::ranges::find(kinds, type, &Kind::key);
    const std::shared_ptr<Object> object = (kind == kinds.end() ? unknownKind() : **kind).defaults->copy();
    if (kind == kinds.end())
        static_cast<UnknownObject&>(*object).type = type;
    object->id = readId(json, "id");
    object->parent = readId(json, "parent");
    readObjectFields(json, *object, {"type", "id", "parent"}, folder);
    return object;
}

/// From the object's type and place in the file, so that it is the same on every load.
Id deriveId(const Object& object, const Scene& scene) {
    QString text = QString::fromUtf8(typeOf(object)) + '-' + QString::number(qint64(object.order) + 1);
    while (scene.find(Id(text)))
        text += '+';
    return Id(text);
}

void checkAncestry(const Json& json, const Object& object, const Scene& scene) {
    if (!object.parent.isEmpty() && !scene.find(object.parent))
        json.require("parent").fail(Text::tr("no object has the id \"%1\"").arg(object.parent.text()));
    int depth = 0;
    for (const Object* ancestor = scene.parentOf(object); ancestor; ancestor = scene.parentOf(*ancestor)) {
        if (ancestor == &object)
            json.require("parent").fail(Text::tr("the object is inside itself"));
        if (++depth > limits::nesting)
            json.require("parent").fail(Text::tr("groups are nested deeper than the limit of %1").arg(limits::nesting));
    }
}

void readObjects(const Json& list, Kinds kinds, const QString& folder, Scene& scene) {
    if (const size_t count = list.array().size(); count > limits::objects)
        list.fail(Text::tr("%1 objects are past the limit of %2").arg(count).arg(limits::objects));

    std::vector<std::pair<Json, std::shared_ptr<Object>>> objects;
    for (const Json json : list) {
        const std::shared_ptr<Object> object = readObject(json, kinds, folder);
        object->order = double(objects.size());
        objects.emplace_back(json, object);
        if (object->id.isEmpty())
            continue;
        if (memberIndexOf(object->id))
            json.require("id").fail(Text::tr("the id \"%1\" belongs to a member of the party").arg(object->id.text()));
        if (scene.find(object->id))
            json.require("id").fail(Text::tr("another object has the id \"%1\" too").arg(object->id.text()));
        scene.put(object);
    }
    for (const auto& [json, object] : objects)
        if (object->id.isEmpty()) {
            object->id = deriveId(*object, scene);
            scene.put(object);
        }
    for (const auto& [json, object] : objects)
        checkAncestry(json, *object, scene);
}

} // namespace

QString folderOf(const QString& scenePath) {
    if (scenePath.startsWith(':'))
        return QFileInfo(scenePath).path();
    // Through links, so that ".." in an image's path means what it means to the system.
    const QFileInfo file(scenePath);
    return file.exists() ? file.canonicalPath() : QFileInfo(file.absolutePath()).canonicalFilePath();
}

QString besideScene(const QString& scenePath, QString relative) {
    return QDir::cleanPath(QDir(folderOf(scenePath)).filePath(relative.replace('\\', '/')));
}

Scene readScene(const QByteArray& bytes, Kinds kinds, const QString& name, const QString& folder) {
    const JsonDocument document(bytes, name);
    const Json root = document.root();
    checkHeader(root);

    Scene scene;
    scene.modify({},
                 [&](Object& settings) { readObjectFields(root, settings, {"format", "version", "objects"}, folder); });
    if (const std::optional<Json> objects = root.find("objects"))
        readObjects(*objects, kinds, folder, scene);
    return scene;
}

Scene loadScene(const QString& path, Kinds kinds) {
    return readScene(readFile(path), kinds, displayPath(path), folderOf(path));
}

} // namespace gloam

#include "effects/scene/hierarchy.h"
#include "effects/scene/scene_file.h"
#include "effects/scene/unknown_object.h"
#include "effects/scene/value_json.h"

namespace gloam {
namespace {

/// An object leaves out what is at its default. The scene's few settings are all written, for those who read the file.
void writeFields(JsonWriter& writer, const Object& object, const QString& folder) {
    for (const Field& field : object.kind->fields)
        if (const Value value = field.get(object); object.id.isEmpty() || value != field.get(*object.kind->defaults))
            writeValue(writer.key(field.key), value, field, folder);
    for (const UnknownKey& unknown : object.unknownKeys)
        writer.key(unknown.key).raw(unknown.json);
}

void writeObject(JsonWriter& writer, const Object& object, const QString& folder) {
    writer.beginObject();
    writer.key("type").utf8(typeOf(object));
    writer.key("id").string(object.id.text());
    if (!object.parent.isEmpty())
        writer.key("parent").string(object.parent.text());
    writeFields(writer, object, folder);
    writer.end();
}

} // namespace

QByteArray writeScene(const Scene& scene, const QString& folder) {
    JsonWriter writer;
    writer.beginObject();
    writer.key("format").utf8("gloam");
    writer.key("version").number(formatVersion);
    writeFields(writer, scene.settings(), folder);
    writer.key("objects").beginArray();
    Hierarchy(scene).forEachDescendant({}, [&](const Id& id) { writeObject(writer, *scene.find(id), folder); });
    writer.end();
    writer.end();
    return QByteArray::fromStdString(writer.text()) + '\n';
}

} // namespace gloam

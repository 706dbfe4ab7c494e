#include "effects/scene/hierarchy.h"
#include "effects/scene/record_json.h"
#include "effects/scene/scene_file.h"
#include "effects/scene/unknown_object.h"

namespace gloam {
namespace {

void writeObject(JsonWriter& writer, const Object& object, const QString& folder) {
    writer.beginObject();
    writer.key("type").utf8(typeOf(object));
    writer.key("id").string(object.id.text());
    if (!object.parent.isEmpty())
        writer.key("parent").string(object.parent.text());
    writeObjectFields(writer, object, folder);
    writer.end();
}

} // namespace

QByteArray writeScene(const Scene& whole, const QString& folder) {
    Hierarchy hierarchy(whole);
    Scene scene = whole;
    whole.forEach([&](const Object& object) {
        if (object.kind->collapse && scene.find(object.id))
            object.kind->collapse(object, scene, hierarchy);
    });
    hierarchy.update(Scene::differences(whole, scene));
    JsonWriter writer;
    writer.beginObject();
    writer.key("format").utf8("gloam");
    writer.key("version").number(formatVersion);
    writeObjectFields(writer, scene.settings(), folder);
    writer.key("objects").beginArray();
    hierarchy.forEachDescendant({}, [&](const Id& id) { writeObject(writer, *scene.find(id), folder); });
    writer.end();
    writer.end();
    return QByteArray::fromStdString(writer.text()) + '\n';
}

} // namespace gloam

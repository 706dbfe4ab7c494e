#include "effects/core/files.h"
#include "effects/core/limits.h"
#include "effects/levels/reading/json_fields.h"
#include "effects/levels/tiled/element.h"

#include <QXmlStreamReader>

namespace gloam::tiled {
namespace {

void readXml(QXmlStreamReader& xml, Element& element, int depth) {
    if (depth > limits::nesting)
        xml.raiseError(Text::tr("elements are nested deeper than the limit of %1").arg(limits::nesting));
    const bool holdsTiles = xml.name() == u"data" || xml.name() == u"chunk";
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        element.attributes.emplace_back(attribute.name().toString(), attribute.value().toString());

    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (holdsTiles && xml.isCharacters())
            element.encodedTiles += xml.text().toLatin1();
        if (!xml.isStartElement())
            continue;
        if (xml.name() == u"data" || xml.name() == u"properties" || xml.name() == u"animation") {
            readXml(xml, element, depth + 1);
            continue;
        }
        Element child{.file = element.file, .tag = xml.name().toString()};
        readXml(xml, child, depth + 1);
        if (holdsTiles && child.tag == "tile")
            element.tiles.push_back(child.gid());
        else
            element.children.push_back(std::move(child));
    }
}

Element fromXml(const QByteArray& bytes, const QString& file) {
    QXmlStreamReader xml(bytes);
    Element root{.file = file};
    if (xml.readNextStartElement()) {
        root.tag = xml.name().toString();
        readXml(xml, root, 0);
    }
    if (xml.hasError())
        throw Error(QString("%1:%2: %3").arg(displayPath(file), toText(double(xml.lineNumber())), xml.errorString()));
    return root;
}

Element fromJson(const Json& object, const QString& file, const QString& tag);

void addList(Element& element, const QString& key, const Json& list) {
    static const QHash<QString, QString> itemTags{{"tilesets", "tileset"}, {"tiles", "tile"},
                                                  {"objects", "object"},   {"properties", "property"},
                                                  {"animation", "frame"},  {"chunks", "chunk"}};
    if (key == "data") {
        for (const Json gid : list)
            element.tiles.push_back(bitsOf(gid));
    } else if (key == "polygon" || key == "polyline") {
        QString points;
        for (const Json point : list)
            points += toText(numberIn(point, "x")) + ',' + toText(numberIn(point, "y")) + ' ';
        element.children.push_back({element.file, key, {{"points", points}}});
    } else if (key == "layers") {
        for (const Json layer : list)
            element.children.push_back(
                fromJson(layer, element.file, textIn(layer, "type").replace("tilelayer", "layer")));
    } else if (itemTags.contains(key)) {
        for (const Json item : list)
            element.children.push_back(fromJson(item, element.file, itemTags[key]));
    }
}

Element fromJson(const Json& object, const QString& file, const QString& tag) {
    Element element{.file = file, .tag = tag};
    for (const Json member : object.object()) {
        const QString key = QString::fromUtf8(member.key());
        switch (member.type()) {
        case JsonType::Null: break;
        case JsonType::Array: addList(element, key, member); break;
        case JsonType::Object: element.children.push_back(fromJson(member, file, key)); break;
        case JsonType::Number: element.attributes.emplace_back(key, toText(member.number())); break;
        case JsonType::Boolean:
            if (member.boolean() && (key == "ellipse" || key == "point" || key == "capsule"))
                element.children.push_back({file, key});
            else
                element.attributes.emplace_back(key, member.boolean() ? "true" : "false");
            break;
        case JsonType::String:
            if (key == "data")
                element.encodedTiles = QByteArrayView(member.utf8()).toByteArray();
            else if (key == "image")
                element.children.push_back(
                    {file, key, {{"source", member.string()}, {"trans", textIn(object, "transparentcolor")}}});
            else
                element.attributes.emplace_back(key, member.string());
        }
    }
    return element;
}

} // namespace

Element readElement(LevelBuilder& builder, const QString& file, const char* tag) {
    const QByteArray bytes = builder.read(file);
    Element root;
    // Each kind of file goes by several endings, so the first bracket tells the syntax.
    if (const auto first = std::ranges::find_first_of(bytes, std::string_view("<{"));
        first != bytes.end() && *first == '<') {
        root = fromXml(bytes, file);
    } else {
        const JsonDocument document(bytes, displayPath(file));
        const QString type = textIn(document.root(), "type");
        root = fromJson(document.root(), file, type.isEmpty() && document.root().find("tilewidth") ? tag : type);
    }
    if (root.tag != tag)
        failIn(file, Text::tr("is not a Tiled %1").arg(tag));
    return root;
}

} // namespace gloam::tiled

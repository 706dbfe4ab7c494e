#include "effects/scene/record_json.h"

#include "effects/scene/value_json.h"

namespace gloam {
namespace {

constexpr std::string_view tracksKey = "keys";

std::string_view sectionOf(const Field& field) {
    return field.section ? field.section->key : std::string_view();
}

void keepUnknown(const Json& member, Record& record, std::string_view section) {
    JsonWriter text;
    text.copy(member);
    record.unknownKeys.push_back({std::string(member.key()), text.text(), std::string(section)});
}

void writeUnknown(JsonWriter& writer, const Record& record, std::string_view section) {
    for (const UnknownKey& unknown : record.unknownKeys)
        if (unknown.section == section)
            writer.key(unknown.key).raw(unknown.json);
}

bool hasUnknown(const Record& record, std::string_view section) {
    return std::ranges::count(record.unknownKeys, section, &UnknownKey::section) > 0;
}

/// Calls read(member), which says whether it knows that key.
template <class Read>
void readMembers(const Json& json, Record& record, std::string_view section, const Read& read) {
    QVarLengthArray<std::string_view, 32> seen;
    for (const Json member : json.object()) {
        if (seen.contains(member.key()))
            member.fail(Text::tr("this key is given twice"));
        if (read(member))
            seen.push_back(member.key());
        else
            keepUnknown(member, record, section);
    }
}

bool readField(const Json& member, Record& record, std::span<const Field> fields, std::string_view section,
               const QString& folder) {
    for (const Field& field : fields) {
        if (field.fileKey() == member.key() && sectionOf(field) == section) {
            field.set(record, readValue(member, field, field.get(record), folder));
            return true;
        }
        if (section.empty() && field.section && field.section->key == member.key()) {
            readMembers(member, record, member.key(),
                        [&](const Json& inner) { return readField(inner, record, fields, member.key(), folder); });
            return true;
        }
    }
    return false;
}

void writeFields(JsonWriter& writer, const Record& record, const Record* defaults, std::span<const Field> fields,
                 std::string_view section, const QString& folder) {
    for (const Field& field : fields)
        if (const Value value = field.get(record);
            sectionOf(field) == section && (!defaults || value != field.get(*defaults)))
            writeValue(writer.key(field.fileKey()), value, field, folder);
    writeUnknown(writer, record, section);
}

/// [frame, value] or [frame, value, easing]; for a trigger, [frame].
Key readKey(const Json& json, const Field& field) {
    static const Field frames{.min = 0, .max = limits::frames, .wholeNumbers = true};
    static const Field easing{.choices = easings()};
    const size_t count = json.type() == JsonType::Array ? json.size() : 0;
    if (field.holds<Trigger>() ? count != 1 : count != 2 && count != 3)
        json.fail(field.holds<Trigger>() ? Text::tr("expected a frame in [ ], such as [30]")
                                         : Text::tr("expected [frame, value], or [frame, value, \"ease\"]"));
    Json::Iterator part = json.begin();
    Key key{std::get<int>(readValue(*part, frames, 0, {})), field.blank};
    if (count > 1)
        key.value = readValue(*++part, field, field.blank, {});
    if (count > 2)
        key.easing = Easing(std::get<int>(readValue(*++part, easing, 0, {})));
    return key;
}

bool readTrack(const Json& json, Object& object) {
    const Field* field = object.kind->field(json.key());
    if (!field)
        return false;
    if (!field->keyable)
        json.fail(Text::tr("this property cannot have keys"));
    for (const Json item : json.array()) {
        Key key = readKey(item, *field);
        if (const Track* track = object.tracks.find(*field); track && track->keyAt(key.frame))
            item.fail(Text::tr("frame %1 has a key already").arg(key.frame));
        object.tracks.put(*field, std::move(key));
    }
    return true;
}

void writeTrack(JsonWriter& writer, const Track& track) {
    writer.key(track.field->key).beginArray(JsonWriter::Layout::OneLine);
    for (const Key& key : track.keys) {
        writer.beginArray();
        writer.number(key.frame);
        writeValue(writer, key.value, *track.field, {});
        if (key.easing != Easing::Linear && !track.field->holds<Trigger>())
            writer.utf8(easings()[size_t(key.easing)].key);
        writer.end();
    }
    writer.end();
}

} // namespace

void readObjectFields(const Json& json, Object& object, std::initializer_list<std::string_view> structuralKeys,
                      const QString& folder) {
    readMembers(json, object, {}, [&](const Json& member) {
        if (member.key() != tracksKey)
            return std::ranges::count(structuralKeys, member.key()) > 0 ||
                   readField(member, object, object.kind->fields, {}, folder);
        readMembers(member, object, tracksKey, [&](const Json& track) { return readTrack(track, object); });
        return true;
    });
}

void writeObjectFields(JsonWriter& writer, const Object& object, const QString& folder) {
    const std::span<const Field> fields = object.kind->fields;
    const Object& defaults = *object.kind->defaults;
    // The scene's few settings are all written, for those who read the file.
    writeFields(writer, object, object.id.isEmpty() ? nullptr : &defaults, fields, {}, folder);

    const Section* written = nullptr;
    for (const Field& field : fields) {
        if (!field.section || field.section == written ||
            (field.get(object) == field.get(defaults) && !hasUnknown(object, field.section->key)))
            continue;
        written = field.section;
        writer.key(written->key).beginObject();
        writeFields(writer, object, &defaults, fields, written->key, folder);
        writer.end();
    }

    if (object.tracks.isEmpty() && !hasUnknown(object, tracksKey))
        return;
    writer.key(tracksKey).beginObject();
    for (const Track& track : object.tracks)
        writeTrack(writer, track);
    writeUnknown(writer, object, tracksKey);
    writer.end();
}

std::vector<UnknownKey> changedKeys(const Object& object, const Object& base, const QString& folder) {
    JsonWriter writer;
    writer.beginObject(JsonWriter::Layout::OneLine);
    for (const Field& field : object.kind->fields)
        if (const Value value = field.get(object); value != field.get(base))
            writeValue(writer.key(field.key), value, field, folder);
    if (object.unknownKeys.size() != base.unknownKeys.size())
        writeUnknown(writer, object, {});
    if (object.tracks != base.tracks) {
        writer.key(tracksKey).beginObject();
        for (const Track& track : object.tracks)
            writeTrack(writer, track);
        writer.end();
    }
    writer.end();
    Record changes;
    const JsonDocument document(QByteArray::fromStdString(writer.text()), {});
    for (const Json member : document.root())
        keepUnknown(member, changes, {});
    return changes.unknownKeys;
}

void applyKeys(std::span<const UnknownKey> keys, Object& object, const QString& name, const QString& folder) {
    JsonWriter writer;
    writer.beginObject(JsonWriter::Layout::OneLine);
    for (const UnknownKey& one : keys) {
        writer.key(one.key).raw(one.json);
        if (one.key == tracksKey)
            object.tracks = {};
    }
    writer.end();
    readObjectFields(JsonDocument(QByteArray::fromStdString(writer.text()), name).root(), object, {}, folder);
}

Records readRecords(const Json& json, const Field& field, const RecordType& type, const QString& folder) {
    const double count = json.type() == JsonType::Number ? json.number() : double(json.array().size());
    if (count < field.min || count > field.max || count != std::round(count))
        json.fail(Text::tr("there must be from %1 to %2 of these, not %3").arg(field.min).arg(field.max).arg(count));
    Records records(type, size_t(count));
    for (size_t index = 0; const Json item : json)
        records.modify(index++, [&](Record& record) {
            readMembers(item, record, {},
                        [&](const Json& member) { return readField(member, record, type.fields, {}, folder); });
        });
    return records;
}

void writeRecords(JsonWriter& writer, const Records& records, const QString& folder) {
    writer.beginArray();
    for (const auto& item : records.items) {
        writer.beginObject();
        writeFields(writer, *item, records.type->defaults.get(), records.type->fields, {}, folder);
        writer.end();
    }
    writer.end();
}

} // namespace gloam

#pragma once

#include "effects/core/json_writer.h"
#include "effects/scene/kind.h"

namespace gloam {

// A struct as a JSON object, by its table of fields. Keys that the table lacks are kept. Reading throws Error.
// `folder` is what image paths are relative to in the file.

/// Its fields and its keys. `structuralKeys` are those that the caller reads.
void readObjectFields(const Json& json, Object& object, std::initializer_list<std::string_view> structuralKeys,
                      const QString& folder);
/// Into a JSON object that is open. Leaves out what is at its default.
void writeObjectFields(JsonWriter& writer, const Object& object, const QString& folder);

/// What differs between two objects of one kind, as keys of a file.
std::vector<UnknownKey> changedKeys(const Object& object, const Object& base, const QString& folder);
/// The reverse. `name` starts each message.
void applyKeys(std::span<const UnknownKey> keys, Object& object, const QString& name, const QString& folder);

/// From a list, or from a number of items that are all at their defaults.
Records readRecords(const Json& json, const Field& field, const RecordType& type, const QString& folder);
void writeRecords(JsonWriter& writer, const Records& records, const QString& folder);

} // namespace gloam

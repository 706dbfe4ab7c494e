#pragma once

#include "effects/core/json_writer.h"
#include "effects/scene/field.h"

namespace gloam {

// In both, `folder` is what image paths are relative to in the file. If it is empty, they are absolute.

/// `value` is any of the field's. Throws Error if the JSON is of the wrong type or out of range.
Value readValue(const Json& json, const Field& field, Value value, const QString& folder);
void writeValue(JsonWriter& writer, const Value& value, const Field& field, const QString& folder);

} // namespace gloam

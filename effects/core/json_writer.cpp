#include "effects/core/json_writer.h"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <array>
#include <charconv>
#include <utility>

namespace gloam {

void JsonWriter::begin(char opener, char closer, Layout layout) {
    raw({&opener, 1});
    open_.push_back({closer, !open_.empty() && open_.back().layout == Layout::OneLine ? Layout::OneLine : layout});
}

void JsonWriter::end() {
    const Container container = open_.back();
    open_.pop_back();
    if (container.layout == Layout::Lines && !container.isEmpty)
        breakLine();
    text_ += container.closer;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    utf8(name);
    text_ += ": ";
    afterKey_ = true;
    return *this;
}

void JsonWriter::number(double value) {
    const bool isPlain = std::abs(value) >= 1e-6 && std::abs(value) < 1e16;
    std::array<char, 32> digits{};
    const auto result = std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0,
                                      isPlain ? std::chars_format::fixed : std::chars_format::general);
    raw({digits.data(), result.ptr});
}

void JsonWriter::utf8(std::string_view value) {
    rapidjson::StringBuffer quoted;
    rapidjson::Writer<rapidjson::StringBuffer>(quoted).String(value.data(), unsigned(value.size()));
    raw({quoted.GetString(), quoted.GetSize()});
}

void JsonWriter::raw(std::string_view json) {
    separate();
    text_ += json;
}

void JsonWriter::copy(const Json& value) {
    switch (value.type()) {
    case JsonType::Null: raw("null"); break;
    case JsonType::Boolean: boolean(value.boolean()); break;
    case JsonType::Number: number(value.number()); break;
    case JsonType::String: utf8(value.utf8()); break;
    case JsonType::Array:
        beginArray(Layout::OneLine);
        for (const Json item : value)
            copy(item);
        end();
        break;
    case JsonType::Object:
        beginObject(Layout::OneLine);
        for (const Json member : value)
            key(member.key()).copy(member);
        end();
        break;
    }
}

void JsonWriter::separate() {
    if (std::exchange(afterKey_, false) || open_.empty())
        return;
    Container& container = open_.back();
    if (!std::exchange(container.isEmpty, false))
        text_ += container.layout == Layout::Lines ? "," : ", ";
    if (container.layout == Layout::Lines)
        breakLine();
}

void JsonWriter::breakLine() {
    text_ += '\n';
    text_.append(2 * open_.size(), ' ');
}

} // namespace gloam
